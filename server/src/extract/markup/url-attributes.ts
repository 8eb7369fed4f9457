// Which attributes hold URLs, on which elements, and how those with several are split.

import { getOrAdd } from '../../text/collections';
import { matchAt, skip } from '../../text/search';
import type { Span } from '../../text/span';
import { spansOfMatches } from '../../text/span';
import { methodNamed } from '../../uri/http-methods';
import type { Use } from '../occurrence';

const TABLE: [attribute: string, use: Use, elements: string][] = [
  ['href', 'page', 'a area'],
  ['href', 'resource', 'link use image feimage script textpath mpath pattern lineargradient radialgradient filter'],
  ['href', 'base', 'base'],
  ['src', 'resource', 'img script iframe frame embed source track audio video input'],
  ['srcset', 'resource', 'img source'],
  ['imagesrcset', 'resource', 'link'],
  ['poster', 'resource', 'video'],
  ['data', 'resource', 'object'],
  ['manifest', 'resource', 'html'],
  ['background', 'resource', 'body table thead tbody tfoot tr td th'],
  ['cite', 'page', 'blockquote q del ins'],
  ['longdesc', 'page', 'img iframe frame'],
  ['action', 'form', 'form'],
  ['formaction', 'form', 'button input'],
  ['ping', 'form', 'a area'],
];

const USES = new Map<string, Map<string, Use>>();
for (const [attribute, use, elements] of TABLE) {
  const byElement = getOrAdd(USES, attribute, () => new Map<string, Use>());
  for (const element of elements.split(' ')) byElement.set(element, use);
}
USES.set('xlink:href', USES.get('href') as Map<string, Use>);

/** What these mean where the element is not known. */
export const USES_OF_ATTRIBUTES: ReadonlyMap<string, Use> = new Map([
  ['href', 'page'],
  ['src', 'resource'],
  ['action', 'form'],
]);

/** What the URL in an attribute is for, if HTML or SVG defines one there. Both names are in lower case. */
export function useOfAttribute(element: string, attribute: string): Use | undefined {
  return USES.get(attribute)?.get(element);
}

/** The method with which htmx asks for the URL in an attribute, such as `hx-post`. */
export function methodOfAttribute(attribute: string): string | undefined {
  return attribute.includes('hx-') ? methodNamed(attribute.replace(/^(?:data-)?hx-/, '')) : undefined;
}

/** The attributes from which scripts load a picture late, and the elements that have them. `*` is any. */
const LAZY = new Map([
  ['data-src', '*'],
  ['data-srcset', 'img source'],
  ['data-lazy', 'img'],
  ['data-lazy-src', 'img source iframe video'],
  ['data-lazy-srcset', 'img source'],
  ['data-original', 'img'],
  ['data-echo', 'img'],
  ['data-flickity-lazyload', 'img'],
  ['data-splide-lazy', 'img'],
  ['data-poster', '*'],
  ['data-bg', '*'],
  ['data-bg-hidpi', '*'],
  ['data-background', '*'],
  ['data-background-image', '*'],
]);

export function isLazyAttribute(element: string, attribute: string): boolean {
  const elements = LAZY.get(attribute);
  return elements !== undefined && (elements === '*' || elements.split(' ').includes(element));
}

// Those of namespaces, microdata and RDFa.
const IDENTIFIERS = new Set('xmlns itemtype itemid itemprop vocab profile about typeof prefix property'.split(' '));

export function isIdentifierAttribute(name: string): boolean {
  return IDENTIFIERS.has(name) || name.startsWith('xmlns:') || name.endsWith('schemalocation');
}

/** The URLs in an attribute's value: the candidates of a `srcset`, the words of a `ping`, or else all of it. */
export function splitAttribute(name: string, value: string): Span[] {
  if (name === 'ping') return spansOfMatches(value, /\S+/g);
  return name.endsWith('srcset') ? splitSrcset(value) : [{ start: 0, end: value.length }];
}

/** The encoder for a URL in a list that spaces separate. */
export function withoutSpaces(text: string): string {
  return text.replaceAll(' ', '%20');
}

const CANDIDATE = /[^\t\n\f\r ,][^\t\n\f\r ]*/g;
// Words that are no descriptor, before one that is, show a file name with a space: `red kite.png 2x`.
const REST_OF_NAME = /(?: +(?![\d.]+[wxh](?:[\s,]|$))[^\s,\uFDE7]+){1,8}(?<=\.\w{2,5})(?=[\s,]|$)/y;

function splitSrcset(value: string): Span[] {
  const urls: Span[] = [];
  for (let match = matchAt(CANDIDATE, value, 0); match; ) {
    let end = match.index + match[0].length;
    const hasDescriptors = value[end - 1] !== ',';
    if (hasDescriptors) end = skip(REST_OF_NAME, value, end);
    const next = hasDescriptors ? skip(/[^,]*/y, value, end) : end;
    while (value[end - 1] === ',') end--;
    urls.push({ start: match.index, end });
    match = matchAt(CANDIDATE, value, next);
  }
  return urls;
}

/** The URL in the content of `<meta http-equiv="refresh">`. */
export function urlOfRefresh(content: string): Span | undefined {
  const start = skip(/\s*[\d.\uFDE7]+(?:\s*[;,]\s*|\s+)(?:url\s*=\s*)?/iy, content, 0);
  if (start === 0) return undefined;
  const quote = content[start];
  if (quote !== '"' && quote !== "'") return { start, end: content.length };
  const close = content.indexOf(quote, start + 1);
  return { start: start + 1, end: close < 0 ? content.length : close };
}
