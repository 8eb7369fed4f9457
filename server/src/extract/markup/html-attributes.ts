// The URLs and anchors in the attributes of one HTML or SVG tag.
import type { DecodedText } from '../../text/decoded-text';
import type { Collector } from '../collector';
import type { Place, Use } from '../occurrence';
import { expectationOfName } from '../strings/names';
import { MAY_HOLD_URL, scanString } from '../strings/scan-string';
import { decodeEntities } from './entities';
import type { Attribute, Tag } from './tags';
import { widenStatements } from './template-tags';
import { isIdentifierAttribute, splitAttribute, urlOfRefresh, useOfAttribute, withoutSpaces } from './url-attributes';

const HOLDS_CODE = /^(?:on[a-z]+$|[:@[(*#]|v-|x-|ng-(?!href|src))/;
const HOLDS_DATA = /^data-|^content$|(?:href|src|url)$/;

export function attributeValue(text: DecodedText, { start, end, quote }: Attribute): DecodedText {
  return decodeEntities(text, start, end, quote);
}

/** An attribute's value in lower case, for those that are keywords. */
export function keywordOf(text: DecodedText, tag: Tag, name: string): string | undefined {
  const attribute = tag.attributes.find((each) => each.name === name);
  return attribute && text.value.slice(attribute.start, attribute.end).trim().toLowerCase();
}

export function scanAttributes(text: DecodedText, tag: Tag, collector: Collector): void {
  const seen = tag.attributes.length > 1 && !text.hasHoles ? new Set<string>() : undefined;
  for (const attribute of tag.attributes) {
    if (collector.keepsLiterals && (attribute.quote || attribute.end > attribute.start)) {
      collector.literal(attributeValue(text, attribute), attribute.quote !== '');
    }
    // Browsers keep the first of two attributes of one name. A template may choose between them.
    if (attribute.name === 'class' || seen?.has(attribute.name)) continue;
    seen?.add(attribute.name);
    if (attribute.end > attribute.start) scanAttribute(text, tag, attribute, collector);
  }
}

function scanAttribute(text: DecodedText, tag: Tag, attribute: Attribute, collector: Collector): void {
  const { name } = attribute;
  const use = useOfAttribute(tag.name, name);
  if (use) {
    scanLinks(text, tag, attribute, use, collector);
  } else if (name === 'id' || (name === 'name' && tag.name === 'a')) {
    const value = attributeValue(text, attribute);
    collector.anchor({ kind: name, name: value.value, text: value });
  } else if (name === 'content' && tag.name === 'meta' && keywordOf(text, tag, 'http-equiv') === 'refresh') {
    const value = attributeValue(text, attribute);
    const url = urlOfRefresh(value.masked);
    if (url) collector.url(value.slice(url.start, url.end, withoutQuotes), linkPlace('page', attribute));
  } else if (name === 'style') {
    if (/url\(/i.test(text.masked.slice(attribute.start, attribute.end))) {
      collector.embed('css', attributeValue(text, attribute));
    }
  } else if (name === 'srcdoc' || MAY_HOLD_URL.test(text.masked.slice(attribute.start, attribute.end))) {
    scanOtherValue(attributeValue(text, attribute), attribute, collector);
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

function scanLinks(text: DecodedText, tag: Tag, attribute: Attribute, use: Use, collector: Collector): void {
  const value = widenStatements(attributeValue(text, attribute));
  const place = tag.name === 'link' ? placeOfLinkElement(text, tag, attribute) : linkPlace(use, attribute);
  if (attribute.name === 'href' || attribute.name === 'src') {
    const occurrence = collector.url(value, place);
    if (use === 'base' && occurrence?.isInDocument) collector.base ??= occurrence;
    return;
  }
  for (const { start, end } of splitAttribute(attribute.name, value.masked)) {
    const url = value.slice(start, end, end - start === value.length ? undefined : withoutSpaces);
    // Browsers end a candidate at its first space, so encoding that space changes what they load.
    const isSpellingSignificant = attribute.name.endsWith('srcset') && url.masked.includes(' ');
    collector.url(url, { ...place, isSpellingSignificant });
  }
}

function placeOfLinkElement(text: DecodedText, tag: Tag, attribute: Attribute): Place {
  const rel = keywordOf(text, tag, 'rel') ?? '';
  if (/\b(?:preconnect|dns-prefetch)\b/.test(rel)) return linkPlace('origin', attribute);
  if (/\b(?:pingback|webmention|hub)\b/.test(rel)) return linkPlace('form', attribute);
  if (/^(?:profile|schema\..*)$/.test(rel) || keywordOf(text, tag, 'itemprop') !== undefined) {
    return { ...linkPlace('unknown', attribute), role: 'identifier' };
  }
  const isPage = /\b(?:canonical|alternate|next|prev|up|index|help|license|author)\b/.test(rel);
  return linkPlace(isPage && !rel.includes('stylesheet') ? 'page' : 'resource', attribute);
}

function linkPlace(use: Use, { isUnterminated }: Attribute): Place {
  return { role: 'link', syntax: 'html', use, isInDocument: true, isUnterminated };
}

function withoutQuotes(text: string): string {
  return text.replaceAll('"', '%22').replaceAll("'", '%27');
}
