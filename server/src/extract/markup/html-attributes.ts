// The URLs and anchors in the attributes of one HTML or SVG tag.
import type { DecodedText } from '../../text/decoded-text';
import type { Collector } from '../collector';
import type { Place } from '../occurrence';
import { expectationOfName } from '../strings/names';
import { notePossiblePath } from '../strings/possible-paths';
import { MAY_HOLD_URL, scanString } from '../strings/scan-string';
import { scanStylePaths } from '../strings/style-paths';
import { type Bindings, scanBinding } from './bindings';
import { decodeEntities } from './entities';
import { type Element, linkPlace, mayBeLink, placeOfLink } from './link-places';
import { type Attribute, keywordOf, type Tag } from './tags';
import { widenStatements } from './template-tags';
import { isIdentifierAttribute, splitAttribute, urlOfRefresh, withoutSpaces } from './url-attributes';

const HOLDS_CODE = /^(?:on[a-z]+$|[:@[(*#]|v-|x-|ng-(?!href|src))/;
const HOLDS_DATA = /^data-|^content$|(?:href|src|url)$/;
const CAPTIONS = ['title', 'description', 'caption'];
const BINDING_PREFIX = /^(?:v-bind|x-bind)?:/;

export function attributeValue(text: DecodedText, { start, end, quote, value }: Attribute): DecodedText {
  return value ?? decodeEntities(text, start, end, quote);
}

/** `bindings` are given where the markup has components. A template may have them too. */
export function scanAttributes(text: DecodedText, tag: Tag, collector: Collector, bindings?: Bindings): void {
  const mayBeComponent = (bindings !== undefined || collector.isTemplate) && !collector.scope.isInString;
  const element = { text, tag, mayBeComponent };
  const seen = tag.attributes.length > 1 && !text.hasHoles ? new Set<string>() : undefined;
  for (const attribute of tag.attributes) {
    if (collector.keepsLiterals && (attribute.quote || attribute.end > attribute.start)) {
      collector.literal(attributeValue(text, attribute), attribute.quote !== '');
    }
    if (attribute.name === 'class' && bindings) scanStylePaths(attributeValue(text, attribute), collector);
    // Browsers keep the first of two attributes of one name. A template may choose between them.
    if (attribute.name === 'class' || seen?.has(attribute.name)) continue;
    seen?.add(attribute.name);
    if (attribute.end === attribute.start || scanAsLink(element, attribute, collector, bindings)) continue;
    if (bindings && showsMarkup(text, tag, attribute)) collector.embed('html', attributeValue(text, attribute));
    else scanAttribute(text, tag, attribute, collector);
    if (mayBeComponent && text.masked[attribute.start] === '/')
      notePossiblePath(attributeValue(text, attribute), { expects: expectationOfName(attribute.name) }, collector);
  }
}

/** A component such as Starlight's `<Card>` puts its title into the page as HTML. */
function showsMarkup({ masked }: DecodedText, tag: Tag, { name, start, end }: Attribute): boolean {
  const isCaption = CAPTIONS.includes(name) && /[A-Z]/.test(masked.charAt(tag.start + 1));
  return isCaption && /<a\s[^<>]{0,200}href=/.test(masked.slice(start, end));
}

/** Answers whether the attribute is a link, be it written out or bound to code. */
function scanAsLink(element: Element, attribute: Attribute, collector: Collector, bindings?: Bindings): boolean {
  const { text, mayBeComponent } = element;
  const name = mayBeComponent ? attribute.name.replace(BINDING_PREFIX, '') : attribute.name;
  if (!mayBeLink(element, name)) return false;
  const value = attributeValue(text, attribute);
  const code = name === attribute.name ? bindings?.take(text, attribute.start) : value;
  if (code) {
    const isOneUrl = !name.endsWith('srcset') && name !== 'ping' && !attribute.isUnterminated;
    const hasLink = scanBinding(code, (url) => (isOneUrl ? placeOfLink(element, name, url) : undefined), collector);
    if (hasLink || code === value) return true;
  }
  const place = placeOfLink(element, name, value.masked);
  const { isUnterminated } = attribute;
  if (place) addLinks(widenStatements(value), name, isUnterminated ? { ...place, isUnterminated } : place, collector);
  return place !== undefined;
}

function scanAttribute(text: DecodedText, tag: Tag, attribute: Attribute, collector: Collector): void {
  const { name, isUnterminated } = attribute;
  if (name === 'id' || (name === 'name' && tag.name === 'a')) {
    const value = attributeValue(text, attribute);
    collector.anchor({ kind: name, name: value.value, text: value });
  } else if (name === 'content' && tag.name === 'meta' && keywordOf(text, tag, 'http-equiv') === 'refresh') {
    const value = attributeValue(text, attribute);
    const url = urlOfRefresh(value.masked);
    if (url) collector.url(value.slice(url.start, url.end, withoutQuotes), { ...linkPlace('page'), isUnterminated });
  } else if (name === 'style') {
    if (/url\(/i.test(text.masked.slice(attribute.start, attribute.end))) {
      collector.embed('css', attributeValue(text, attribute));
    }
  } else {
    const written = text.masked.slice(attribute.start, attribute.end);
    const isWantedCode = HOLDS_CODE.test(name) && (collector.keepsLiterals || written.includes('/'));
    if (name === 'srcdoc' || isWantedCode || MAY_HOLD_URL.test(written)) {
      scanOtherValue(attributeValue(text, attribute), attribute, collector);
    }
  }
}

function scanOtherValue(value: DecodedText, { name, isUnterminated }: Attribute, collector: Collector): void {
  if (name === 'srcdoc') {
    collector.within({ isInString: true }, () => collector.embed('html', value));
  } else if (HOLDS_CODE.test(name)) {
    collector.embed('javascript', value);
  } else if (isIdentifierAttribute(name)) {
    scanString(value, { syntax: 'html', expects: 'identifier', isUnterminated }, collector);
  } else if (HOLDS_DATA.test(name)) {
    scanString(value, { syntax: 'html', expects: expectationOfName(name), isUnterminated }, collector);
  } else {
    collector.prose(value, 'html');
  }
}

function addLinks(value: DecodedText, name: string, given: Place, collector: Collector): void {
  const isImported = collector.importsResources && given.use === 'resource' && /^\s*[.@~]/.test(value.masked);
  const place = isImported ? { ...given, isSpellingSignificant: true } : given;
  if (name === 'href' || name === 'src') {
    const occurrence = collector.url(value, place);
    if (place.use === 'base' && occurrence?.isInDocument) collector.base ??= occurrence;
    return;
  }
  for (const { start, end } of splitAttribute(name, value.masked)) {
    const url = value.slice(start, end, end - start === value.length ? undefined : withoutSpaces);
    // Browsers end a candidate at its first space, so encoding that space changes what they load.
    const isSpellingSignificant = isImported || (name.endsWith('srcset') && url.masked.includes(' '));
    collector.url(url, { ...place, isSpellingSignificant });
  }
}

function withoutQuotes(text: string): string {
  return text.replaceAll('"', '%22').replaceAll("'", '%27');
}
