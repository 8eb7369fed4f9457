// What the link in an attribute is for, judged by its tag.

import { type DecodedText, HOLE } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { methodNamed } from '../../uri/http-methods';
import type { Place, Use } from '../occurrence';
import { mayNamePath, useOfNamedPath } from '../strings/named-paths';
import { keywordOf, type Tag } from './tags';
import { isLazyAttribute, methodOfAttribute, useOfAttribute } from './url-attributes';

/** The first relation in this list that a `<link>` has says what it is for. */
const RELATIONS: readonly [Use, string[]][] = [
  ['origin', ['preconnect', 'dns-prefetch']],
  ['form', ['pingback', 'webmention', 'hub']],
  ['resource', ['stylesheet']],
  ['page', ['canonical', 'alternate', 'next', 'prev', 'up', 'index', 'help', 'license', 'author']],
];
const USES_IN_COMPONENTS = new Map<string, Use>([
  ['href', 'page'],
  ['to', 'page'],
  ['src', 'resource'],
  ['action', 'form'],
]);
const IS_COMPONENT = /^[A-Z].*[a-z]|[-.]/;
const IS_ROUTER_LINK = /^(?:(?:router|nuxt|nav)-?)?link$/;
/** As `@click.prevent` and `on:submit|preventDefault`. */
const PREVENTS = /^(?:@|v-on:|on:)(?:click|submit)[.|].*prevent/;
// A component may take an id, a selector or a number under the same names.
const READS_AS_PATH = /^(?:\.{0,2}\/|https?:|mailto:)|^[^\s:]+\.[a-z][a-z\d]{1,4}(?:[?#]|$)/i;
// So may a script: `holder.js/100x100`, `#dialog`, `url(a.png)`, or two files with a bar between them.
const READS_AS_FILE = anyOf(
  [/^\s*https?:\/\/[^|]*$/, /^\s*[^#|(){}<>",;:]*\.[a-z][a-z\d]{1,4}(?:[?#][^|]*|\s*)$/],
  'i',
);
const READS_AS_SRCSET = /\.[a-z][a-z\d]{1,4}(?:[?#\s,]|$)/i;

export function linkPlace(use: Use): Place {
  return { role: 'link', syntax: 'html', use, isInDocument: true };
}

/** Spelled out, since a spread here costs a tenth of the time that a page takes. */
export function browserPlace(use: Use, method?: string): Place {
  return { role: 'link', syntax: 'html', use, isInDocument: true, viaRouter: false, method };
}

/** Whether an attribute of this name is a link on some tag, for some value. */
export function mayBeLink(element: Element, name: string): boolean {
  const { tag } = element;
  if (USES_IN_COMPONENTS.has(name) || isLazyAttribute(tag.name, name)) return true;
  if ((useOfAttribute(tag.name, name) ?? methodOfAttribute(name)) !== undefined) return true;
  return isComponent(element) && mayNamePath(name);
}

export interface Element {
  readonly text: DecodedText;
  readonly tag: Tag;
  /** A framework or a template engine reads the markup, so a tag may be a component. */
  readonly mayBeComponent: boolean;
}

/** Nothing if the attribute, with this value, is no link. */
export function placeOfLink(element: Element, name: string, url: string): Place | undefined {
  const { tag } = element;
  if (isLazyAttribute(tag.name, name)) {
    return (name.endsWith('srcset') ? READS_AS_SRCSET : READS_AS_FILE).test(url) ? linkPlace('resource') : undefined;
  }
  const method = methodOfAttribute(name);
  if (method) return browserPlace('request', method);
  if (isComponent(element) && USES_IN_COMPONENTS.has(name) && !(tag.name === 'link' && isLinkElement(element))) {
    const place = placeInComponent(element, name, url);
    return place && unlessPrevented(place, element);
  }
  const use = useOfAttribute(tag.name, name);
  if (!use) {
    const byName = isComponent(element) ? useOfNamedPath(name, url) : undefined;
    return byName && { ...linkPlace(byName), isInDocument: false };
  }
  if (tag.name === 'link') return placeOfLinkElement(element);
  return unlessPrevented(browserPlace(use, methodOf(element, name)), element);
}

function unlessPrevented(place: Place, { tag, mayBeComponent }: Element): Place {
  const isPrevented =
    mayBeComponent && place.use !== 'resource' && tag.attributes.some(({ name }) => PREVENTS.test(name));
  return isPrevented ? { ...place, isDisabled: true } : place;
}

function isComponent({ text, tag, mayBeComponent }: Element): boolean {
  return mayBeComponent && IS_COMPONENT.test(text.value.slice(tag.start + 1, tag.start + 1 + tag.name.length));
}

function placeInComponent(element: Element, name: string, url: string): Place | undefined {
  const isRouterLink = IS_ROUTER_LINK.test(element.tag.name);
  if (name !== 'href' && !isRouterLink && !READS_AS_PATH.test(url)) return undefined;
  const place = linkPlace(USES_IN_COMPONENTS.get(name) as Use);
  return { ...place, viaRouter: isRouterLink || undefined, method: writtenMethod(element, 'method') || undefined };
}

/** Nuxt's `<Link rel="icon">` stands for the element. */
function isLinkElement({ text, tag }: Element): boolean {
  return /stylesheet|icon|preload|preconnect|manifest/.test(keywordOf(text, tag, 'rel') ?? '');
}

function placeOfLinkElement({ text, tag }: Element): Place {
  const rel = keywordOf(text, tag, 'rel') ?? '';
  const relations = rel.split(/\s+/);
  const [use = 'resource'] = RELATIONS.find(([, names]) => names.some((each) => relations.includes(each))) ?? [];
  const isName = /^(?:profile|schema\..*)$/.test(rel) || keywordOf(text, tag, 'itemprop') !== undefined;
  return isName && use !== 'origin' ? { ...linkPlace('unknown'), role: 'identifier' } : browserPlace(use);
}

function methodOf(element: Element, name: string): string | undefined {
  if (name === 'formaction') return writtenMethod(element, 'formmethod') || undefined;
  if (name !== 'action') return undefined;
  const written = writtenMethod(element, 'method');
  if (written !== undefined) return written || undefined;
  // A handler may send the form in its own way, and a template or a spread may add the attribute.
  const { text, tag } = element;
  const isOpen = tag.attributes.some((each) => /method|submit|enhance|^v-bind$|^hx-/.test(each.name));
  const withoutValues = text.masked.slice(tag.start + 1, tag.end).replace(/=(?:"[^"]*"|'[^']*'|\uFDE7+)/g, '');
  return isOpen || withoutValues.includes(HOLE) ? undefined : 'GET';
}

/** Empty where the attribute is there, and its value is computed. */
function writtenMethod({ text, tag }: Element, name: string): string | undefined {
  const method = keywordOf(text, tag, name);
  return method && (methodNamed(method) ?? '');
}
