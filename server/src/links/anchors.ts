// What is kept of a page so that links into it can be checked.
import type { Anchor, Extraction } from '../extract/occurrence';
import { detach } from '../text/detach';
import { extensionOf } from './paths';
import { type Heading, type SlugStyle, slugsOf } from './slugs';

/** Plain data that holds no part of the page's text. */
export interface Outline {
  readonly ids: ReadonlySet<string>;
  readonly headings: readonly Heading[];
  /** A template, an include, a plugin or a script may add anchors. */
  readonly isOpen: boolean;
}

const MARKDOWN = new Set(['md', 'markdown', 'mdown', 'mkd', 'mdx']);
const HTML = new Set(['html', 'htm', 'xhtml', 'shtml']);

export function isMarkdown(path: string): boolean {
  return MARKDOWN.has(extensionOf(path));
}

/** In other files, such as a PDF or a script, a fragment is up to the viewer. */
export function hasAnchors(path: string): boolean {
  return isMarkdown(path) || HTML.has(extensionOf(path));
}

const MARKDOWN_INCLUDE = new RegExp(
  [
    // Snippets, markdown-include and mkdocstrings.
    /^[ \t]*(?:-+8<-+|\{!|::: +[A-Za-z_]\w*(?:\.\w+)*[ \t]*$(?<!::: +(?:tip|note|info|warning|danger|details)[ \t]*))/,
    // Liquid and Jinja, Hugo's shortcodes, mdBook, VitePress, MyST and DocFX.
    /\{%-?\s*include|\{\{[<%](?!\/\*|\s*(?:rel)?ref\b)|\{\{#include|<!--\s*@include|```\{(?:include|eval-rst)|\[!INCLUDE/,
    // One MDX page inside another, and an id in an attribute list or a MyST label.
    /^import .{1,200}\.mdx?['"]|^\([\w.:-]+\)=/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'm',
);
const LARGEST_SHELL = 20_000;

/** A page whose content all comes from scripts, as an application's does. */
function isShell(html: string): boolean {
  return html.length < LARGEST_SHELL && /<script/i.test(html) && !/<(?:h[1-6]|p|a|li|td|pre|section)[\s>]/i.test(html);
}

export function outlineOf(path: string, text: string, { anchors, isTemplate, notices }: Extraction): Outline {
  const ids = new Set<string>();
  const headings: Heading[] = [];
  for (const { kind, name, hasOwnId } of anchors) {
    if (kind === 'heading') headings.push({ name: detach(name), hasOwnId });
    else ids.add(detach(name));
  }
  const isCompleted = isMarkdown(path) ? MARKDOWN_INCLUDE.test(text) : text.includes('<!--#include') || isShell(text);
  return { ids, headings, isOpen: isTemplate || isCompleted || notices.length > 0 };
}

/** The fragment that leads to each anchor, where one does. */
export function fragmentsOf(anchors: readonly Anchor[], style: SlugStyle): (string | undefined)[] {
  const slugs = slugsOf(
    anchors.filter(({ kind }) => kind === 'heading'),
    style,
  ).values();
  return anchors.map(({ kind, name }) => (kind === 'heading' ? slugs.next().value : name));
}

/** Every name that a fragment can have in a page. */
export function anchorNames(anchors: readonly Anchor[], style: SlugStyle = 'github'): Set<string> {
  const names = new Set<string>();
  for (const name of fragmentsOf(anchors, style)) if (name) names.add(detach(name));
  return names;
}
