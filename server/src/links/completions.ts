// The paths and fragments that can continue a link as it is typed.
import { type AnalyzeOptions, analyze } from '../engine/analyze';
import type { Occurrence } from '../extract/occurrence';
import type { Edit } from '../text/span';
import { spellName } from '../uri/spell';
import { addressOf, splitUrl } from './address';
import { hasAnchors, outlineOf } from './anchors';
import type { EntryKind } from './files';
import type { LocalLinks } from './local-links';
import { type LinkDocument, originOf } from './origin';
import { joinPath, relativePath } from './paths';
import type { Resolver } from './resolver';

export interface Completion {
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'id' | 'heading';
  readonly edit: Edit;
}

export interface Completions {
  /** The folder that is listed, or the page whose anchors are. */
  readonly from: string;
  readonly items: readonly Completion[];
}

/** A link up to the cursor. `occurrence` is from a copy of the text that has one more character, at the cursor. */
export interface TypedLink {
  readonly occurrence: Occurrence;
  readonly typed: string;
}

const MAY_BE_IN_LINK = /(?:=\s*["']?|\(\s*["']?|\]:\s*|,\s*|@import\s*["'])<?[^"'()<>\n]*$/;
const LONGEST_TYPED = 500;

/** An empty or half-typed link is no occurrence yet, so the text is read with a letter at the cursor. */
export function typedLinkAt(text: string, options: AnalyzeOptions, offset: number): TypedLink | undefined {
  const before = text.slice(Math.max(0, offset - LONGEST_TYPED), offset);
  if (!MAY_BE_IN_LINK.test(before)) return undefined;
  const isUnclosed = /\]\([^\s()]*$/.test(before) && !/^[^\n(]*\)/.test(text.slice(offset, offset + LONGEST_TYPED));
  const { occurrences } = analyze(`${text.slice(0, offset)}x${isUnclosed ? ')' : ''}${text.slice(offset)}`, options);
  const occurrence = occurrences.findLast(({ span }) => span.start <= offset && offset < span.end);
  if (occurrence?.role !== 'link' || !occurrence.isInDocument) return undefined;
  const typed = occurrence.text.slice(0, occurrence.text.fromSource({ start: occurrence.span.start, end: offset }).end);
  return typed.hasHoles ? undefined : { occurrence, typed: typed.value };
}

export function completeLink(link: TypedLink, document: LinkDocument, links: LocalLinks): Completions | undefined {
  const { occurrence, typed } = link;
  const resolver = links.resolverOf(originOf(document));
  const url = splitUrl(typed);
  const listed = url.fragment === undefined ? entriesFor(link, resolver) : anchorsFor(link, resolver, document, links);
  if (!listed) return undefined;
  const start = url.fragment === undefined ? typed.lastIndexOf('/') + 1 : typed.indexOf('#') + 1;
  const items = [...listed.names].flatMap(([name, kind]): Completion[] => {
    const spelled = spellName(name, typed) + (kind === 'folder' ? '/' : '');
    const text = start === 0 ? spelled.replaceAll(':', '%3A') : spelled;
    const edit = occurrence.text.write({ start, end: typed.length, text });
    return edit ? [{ name, kind, edit }] : [];
  });
  return { from: listed.from, items };
}

interface Listed {
  readonly from: string;
  readonly names: Iterable<readonly [string, Completion['kind']]>;
}

function entriesFor({ typed, occurrence: { use, syntax } }: TypedLink, resolver: Resolver): Listed | undefined {
  const url = splitUrl(typed);
  if (url.query !== undefined || (url.authority !== undefined && url.path === '')) return undefined;
  const path = url.path.slice(0, url.path.lastIndexOf('/') + 1) || './';
  const start = { ...resolver.startOf({ url: typed, use, syntax }), site: resolver.likelySite() };
  const address = addressOf({ ...url, path }, start);
  if (typeof address === 'string') return undefined;
  const { site } = address;
  const overlays =
    site && path.startsWith('/')
      ? site.overlays.map((each) => joinPath(each, relativePath(site.root, address.path)))
      : [];
  const entries = new Map<string, EntryKind>(
    [address.path, ...overlays].flatMap((each) => [...resolver.around.tree.list(each)]),
  );
  const showsHidden = url.path.slice(url.path.lastIndexOf('/') + 1).startsWith('.');
  const shown = [...entries].filter(([name, kind]) => kind !== 'dangling' && (showsHidden || !name.startsWith('.')));
  return { from: address.path, names: shown.map(([name, kind]) => [name, kind === 'folder' ? 'folder' : 'file']) };
}

function anchorsFor(
  { typed, occurrence: { use, syntax } }: TypedLink,
  resolver: Resolver,
  { path, analysis }: LinkDocument,
  { pages }: LocalLinks,
): Listed | undefined {
  const file = resolver.locate({ url: typed, use, syntax })?.destination.file;
  if (file === undefined || !(file === path || hasAnchors(file))) return undefined;
  const outline = file === path ? outlineOf(path, analysis.text, analysis) : pages.outlines.get(file);
  if (!outline) return undefined;
  const { names } = pages.render(file, outline);
  return { from: file, names: Array.from(names, (name) => [name, outline.ids.has(name) ? 'id' : 'heading'] as const) };
}
