// A link, and what its document adds to its meaning. Both are plain data that outlives the document's text.
import { type Analysis, isPastedMarkdown } from '../engine/analyze';
import type { Config, RouteSource } from '../engine/config';
import { type Access, isComplete, type Occurrence, type Syntax, type Use } from '../extract/occurrence';
import { extensionOf, relativePath, resolvePath } from '../files/paths';
import { HOLE } from '../text/decoded-text';
import { detach } from '../text/detach';
import { isOwnOrigin, ownServerOf } from './own-servers';
import { type SiteSetting, sitesOf } from './sites';

/** A version of a file, and its config. */
export interface LinkDocument {
  readonly path: string;
  readonly analysis: Analysis;
  readonly config: Config;
}

export interface DocumentFacts {
  readonly path: string;
  readonly sites: readonly SiteSetting[];
  /** The config's `routes`, with absolute paths. */
  readonly routeSources: readonly RouteSource[];
  readonly isMarkdown: boolean;
  /** It has template tags, or is a component. */
  readonly hasTemplateTags: boolean;
  readonly hasFrontMatter: boolean;
  readonly isWholePage: boolean;
  /** It has the comment that a browser puts into a page which it saves. */
  readonly isSavedPage: boolean;
  /** Netlify takes such a form, to whichever page it is posted. */
  readonly hasFormOfHost: boolean;
  readonly base: WrittenBase;
}

/** A page's `<base href>`. `null` if it has a hole. */
export type WrittenBase = string | null | undefined;

export interface Link extends Omit<Access, 'name'> {
  /** With `HOLE` for each character of a hole, and one more for unknown text at either end. */
  readonly url: string;
  readonly use: Use;
  readonly syntax: Syntax;
  /** It stands in a program's string, or has a hole. Only a table of routes can tell where it leads. */
  readonly isComputed?: boolean | undefined;
  /** It is the `href`, `to` or `src` of an object, and other code makes the link from it. */
  readonly isInMenu?: boolean | undefined;
  /** It only looks like a path. */
  readonly isDoubtful?: boolean | undefined;
  /** The variable that a request starts with, as `API` in `${API}/loaves`, or the origin that any link starts with. */
  readonly baseName?: string | undefined;
  /** A framework's own kind of link, such as `relref`. */
  readonly form?: string | undefined;
}

const MAY_BE_LOCAL = /^(?![a-z][a-z\d+.\uFDE7-]*:|\uFDE7+:\/\/|\/\/)/i;
const STARTS_WITH_NAME = /^\$?\{([\w$.]+)\}\//;
const FORM_OF_NETLIFY = /form-name\b|netlify(?<=[\s-]netlify)[\s>=]/;
const USES_THAT_LEAD_SOMEWHERE: ReadonlySet<Use> = new Set(['page', 'resource', 'module', 'request', 'form']);

export function writtenBaseOf({ base }: Analysis): WrittenBase {
  return base && (isComplete(base) ? detach(base.text.value) : null);
}

export function factsOf({ path, analysis, config }: LinkDocument): DocumentFacts {
  const { language, isTemplate, text, scripts, occurrences } = analysis;
  const head = text.slice(0, 1000);
  const mayPost = scripts.length > 0 || occurrences.some(({ method }) => method === 'POST');
  return {
    path,
    sites: sitesOf(config),
    routeSources: config.routes.map(({ file, prefix }) => ({ file: resolvePath(config.directory, file), prefix })),
    isMarkdown: language.id === 'markdown' || language.id === 'mdx',
    hasTemplateTags: isTemplate,
    hasFrontMatter: /^\uFEFF?(?:---|\+\+\+)[ \t]*[\r\n]/.test(text),
    isWholePage: /<(?:!doctype|html)/i.test(head),
    isSavedPage: head.includes('<!-- saved from url='),
    hasFormOfHost: mayPost && FORM_OF_NETLIFY.test(text),
    base: writtenBaseOf(analysis),
  };
}

/** The link, if the occurrence is one that can lead to a file or a route of the workspace. */
export function linkOf(occurrence: Occurrence): Link | undefined {
  const { role, use, syntax, isInDocument, text, method, client, clientBase, viaRouter, isDisabled, form } = occurrence;
  if (role === 'mention' || role === 'identifier' || use === 'origin') return undefined;
  // Such as `<meta property="og:image">` and the entries of a sitemap.
  const isAbsoluteInMarkup = !isInDocument && (syntax === 'html' || syntax === 'xml') && /^https?:/i.test(text.value);
  const isComputed = !((isInDocument || isAbsoluteInMarkup) && isComplete(occurrence));
  let url = text.value;
  if (isComputed) {
    const { hasOpenStart, hasOpenEnd, isUnterminated } = occurrence;
    url = (hasOpenStart ? HOLE : '') + text.masked + (hasOpenEnd || isUnterminated ? HOLE : '');
    const mayBeLocal = MAY_BE_LOCAL.test(url) || ownServerOf({ url, use }) !== undefined;
    if (role !== 'link' || !USES_THAT_LEAD_SOMEWHERE.has(use) || !mayBeLocal) return undefined;
  }
  const isShown = use === 'page' || use === 'resource';
  const isInMenu = syntax === 'code' && isShown && !occurrence.isUsedInPlace ? true : undefined;
  const first = url.startsWith(HOLE) ? STARTS_WITH_NAME.exec(detach(text.value))?.[1] : undefined;
  const baseName = use === 'request' || isOwnOrigin(first) ? first : undefined;
  return { url, use, syntax, isComputed, baseName, isInMenu, isDisabled, method, client, clientBase, viaRouter, form };
}

/** Whether two links are asked for in the same way, whatever their URLs. */
export function isAskedAlike(a: Link, b: Link): boolean {
  const isSameMenu = a.isInMenu === b.isInMenu && a.isDisabled === b.isDisabled && a.isDoubtful === b.isDoubtful;
  const isSameClient =
    a.client === b.client && isSameMenu && a.clientBase === b.clientBase && a.baseName === b.baseName;
  const isSameAccess = a.method === b.method && isSameClient && a.viaRouter === b.viaRouter;
  return a.use === b.use && a.syntax === b.syntax && a.isComputed === b.isComputed && a.form === b.form && isSameAccess;
}

const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|_?layouts|_?includes|_?partials|overrides)\//i;
const PARTS_FOLDER = /(?:^|\/)(?:components|snippets?|fragments|layout|partial|include)\//i;
const TEMPLATE_FILE = /\.(?:component|tmpl|tpl|template|inc|partial)\.html$/i;

/** Whether a document's tags, name or place show that its text ends up somewhere else. */
export function isTemplate(facts: DocumentFacts, top: string, isInNamedSite: boolean): boolean {
  const { path, isMarkdown, hasTemplateTags, hasFrontMatter, isWholePage } = facts;
  const place = relativePath(top, path);
  if (hasTemplateTags) return true;
  if (isMarkdown) return isPastedMarkdown(place);
  if (extensionOf(path) === 'css') return false;
  // A built site may well have pages about templates.
  const isPlacedAsOne = TEMPLATE_FOLDER.test(place) && !(isWholePage && isInNamedSite);
  const isLoadedIntoPage = !isWholePage && extensionOf(path) === 'html' && PARTS_FOLDER.test(place);
  return hasFrontMatter || isPlacedAsOne || isLoadedIntoPage || TEMPLATE_FILE.test(place);
}
