// What is kept of a page so that links into it can be checked.
import { decodeHTML } from 'entities/decode';
import { slug } from 'github-slugger';
import { html } from '../extract/languages/html';
import { markdown, mdx } from '../extract/languages/markdown';
import type { Anchor, Extraction } from '../extract/occurrence';
import { detach } from '../text/detach';
import { anyOf, matchAt, matchesAt } from '../text/search';
import { type Heading, type SlugStyle, slugsOf } from './slugs';

/** Plain data that holds no part of the page's text. */
export interface Outline {
  readonly ids: ReadonlySet<string>;
  readonly headings: readonly Heading[];
  /** A template, an include, a plugin or a script may add anchors. */
  readonly isOpen: boolean;
}

// These are asked about every link. Looking back from the end is several times as fast as cutting the extension off.
const endingIn = (extensions: readonly string[]): RegExp => new RegExp(`(?<=[^/]\\.(?:${extensions.join('|')}))`, 'iy');
const MARKDOWN = endingIn([...markdown.extensions, ...mdx.extensions]);
const HTML = endingIn(html.extensions);

export function isMarkdown(path: string): boolean {
  return matchesAt(MARKDOWN, path, path.length);
}

/** In other files, such as a PDF or a script, a fragment is up to the viewer. */
export function hasAnchors(path: string): boolean {
  return matchesAt(HTML, path, path.length) || isMarkdown(path);
}

const MARKDOWN_INCLUDE = anyOf(
  [
    // Snippets, markdown-include and mkdocstrings.
    /^[ \t]*(?:-+8<-+|\{!|::: +[A-Za-z_]\w*(?:\.\w+)*[ \t]*$(?<!::: +(?:tip|note|info|warning|danger|details)[ \t]*))/,
    // Liquid and Jinja, Hugo's shortcodes, mdBook, VitePress, MyST and DocFX.
    /\{%-?\s*include|\{\{[<%](?!\/\*|\s*(?:rel)?ref\b)|\{\{#include|<!--\s*@include|```\{(?:include|eval-rst)|\[!INCLUDE/,
    // One MDX page inside another, and an id in an attribute list or a MyST label.
    /^import .{1,200}\.mdx?['"]|^\([\w.:-]+\)=/,
  ],
  'm',
);
const HTML_HEADING = /<h([1-6])\b[^<>]{0,200}>((?:(?!<h[1-6]).){1,500}?)<\/h\1>/gis;
const SCRIPT_START = /<script/gi;
const SCRIPT_END = /<\/script/gi;
const ID_IN_SCRIPT = /\bid(?:["'], ?| ?= ?\\?)["']([\w-]{1,100})\\?["']/g;
const LARGEST_SHELL = 20_000;

/** A page whose content all comes from scripts, as an application's does. */
function isShell(page: string): boolean {
  return page.length < LARGEST_SHELL && /<script/i.test(page) && !/<(?:h[1-6]|p|a|li|td|pre|section)[\s>]/i.test(page);
}

/** The ids that the page's own scripts spell out, as in `element.id = 'a'` or in a string of markup. */
function* idsInScripts(page: string): Generator<string> {
  for (let open = matchAt(SCRIPT_START, page, 0); open; ) {
    const end = matchAt(SCRIPT_END, page, open.index)?.index ?? page.length;
    for (const [, id] of page.slice(open.index, end).matchAll(ID_IN_SCRIPT)) yield id as string;
    open = matchAt(SCRIPT_START, page, end);
  }
}

export function outlineOf(path: string, text: string, { anchors, isTemplate, notices }: Extraction): Outline {
  const ids = new Set<string>();
  const headings: Heading[] = [];
  for (const { kind, name, hasOwnId } of anchors) {
    if (kind === 'heading') headings.push({ name: detach(name), hasOwnId });
    else ids.add(detach(name));
  }
  // GitHub also gives a slug to a heading that is written in HTML.
  for (const [, , content = ''] of isMarkdown(path) ? text.matchAll(HTML_HEADING) : []) {
    const words = decodeHTML(content.replace(/<[^<>]*>/g, ''));
    for (const each of [words, words.trim()]) ids.add(detach(slug(each)));
  }
  if (!isMarkdown(path)) for (const id of idsInScripts(text)) ids.add(detach(id));
  ids.delete('');
  const isCompleted = isMarkdown(path) ? MARKDOWN_INCLUDE.test(text) : text.includes('<!--#include') || isShell(text);
  return { ids, headings, isOpen: isTemplate || isCompleted || notices.length > 0 };
}

export function isSameOutline(a: Outline, b: Outline): boolean {
  const spell = ({ ids, headings, isOpen }: Outline): string => JSON.stringify([[...ids], headings, isOpen]);
  return spell(a) === spell(b);
}

/** The fragment that leads to each anchor, where one does. */
export function fragmentsOf(anchors: readonly Anchor[], style: SlugStyle): (string | undefined)[] {
  const slugs = slugsOf(
    anchors.filter(({ kind }) => kind === 'heading'),
    style,
  ).values();
  return anchors.map(({ kind, name }) => (kind === 'heading' ? slugs.next().value : name));
}
