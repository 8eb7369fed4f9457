// Finds the URLs in the value of a string, whichever language it was written in.
import type { DecodedText } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { trimmedRange } from '../../uri/iri';
import type { Collector } from '../collector';
import { decodeEntities } from '../markup/entities';
import { USES_OF_ATTRIBUTES } from '../markup/url-attributes';
import { decodeFormat } from './formats';
import { placeOf, scanUrls } from './scan-urls';
import { findUrlsSetApart } from './set-apart';
import {
  isOutputText,
  isPatternOfMarkup,
  isRegularExpression,
  isUsageText,
  readsAsUrlAndMore,
  startsLikeRealUrl,
  startsLikeUrl,
} from './shape';
import type { StringContext } from './string-context';
import { scanStylePaths } from './style-paths';

const HOLDS_HTML = /<[a-z][\w:-]*\s(?:[^<>]{0,300}\s)?(?:href|src|srcset|action|poster|xmlns)\s*=/i;
const BROKEN_OFF_LINK = /\s(href|src|action)=(["'])([^"'<>\r\n]*)$/i;
// Only a request shows `api/a.json` or `my notes.txt` to be a URL.
export const BARE_PATH = anyOf([
  /^[\w-]+(?:[ .][\w-]+){0,8}(?::\d+)?\//,
  /^[\w-]+(?: [\w-]+){1,8}\.[A-Za-z]\w{1,4}(?:$|\?)/,
]);
const RELATIVE_URL = /^(?:\.{0,2}\/[\w\uFDE7%~.]|\/\/[\w-]+\.|www\.|\uFDE7+\/\w)/;

/** A string without one of these holds no URL, unless one is expected there. It also works on undecoded text. */
export const MAY_HOLD_URL = anyOf(
  [
    /:\\*\/|:\\\\|\/\//,
    // The sign comes first, which lets the search pass over letters quickly.
    /:(?<=(?:mailto|tel|urn|data|https?):)/,
    /=(?<=(?:href|src|srcset|action|poster)\s{0,20}=)/,
    /\((?<=url\()\\?["']?\//,
  ],
  'i',
);

export function scanString(value: DecodedText, context: StringContext, collector: Collector): void {
  const { expects, format, isUnterminated, isSpellingSignificant } = context;
  if (expects === 'pattern') return;
  if (expects !== 'request' && expects !== 'url' && !MAY_HOLD_URL.test(value.masked)) return;
  const hostStart = context.hostStart ?? value.offsetInSource(0);
  const isUsedInPlace = context.isUsedInPlace === true && !collector.isInValue;
  collector.within({ hostStart, isInString: true, isUnterminated, isSpellingSignificant }, () =>
    scanValue(decodeFormat(value, format), { ...context, isUsedInPlace }, collector),
  );
}

function scanValue(value: DecodedText, outer: StringContext, collector: Collector): void {
  const { expects, syntax } = outer;
  const text = value.slice(...trimmedRange(value.masked));
  const context = { ...outer, hasOpenEnd: outer.hasOpenEnd === true && !/\s/.test(value.masked.at(-1) ?? '') };
  if (startsLikeUrl(text.masked)) scanLeadingUrl(text, context, collector);
  else if (HOLDS_HTML.test(text.masked)) scanHeldHtml(text, context, collector);
  else if (isRelativeLink(text.masked, context)) collector.url(text, placeOf(text, context));
  else if (expects === 'text') collector.prose(text, syntax, context.hasOpenEnd);
  else {
    scanLongerText(text, context, collector);
    if (syntax === 'code' && expects === undefined) scanStylePaths(text, collector);
  }
}

function scanLeadingUrl(text: DecodedText, context: StringContext, collector: Collector): void {
  const { expects, syntax, hasOpenEnd } = context;
  const { masked } = text;
  if (expects !== 'request' && !/^data:/i.test(masked) && isRegularExpression(masked)) return;
  const mayBeText = expects === 'message' || expects === 'piece';
  const isText = expects === 'text' || (mayBeText && !startsLikeRealUrl(masked));
  if (isText || isUsageText(masked) || (expects !== 'request' && isOutputText(masked))) {
    collector.prose(text, syntax, hasOpenEnd);
  } else {
    const url = { ...context, hasOpenEnd: hasOpenEnd || expects === 'piece' };
    scanUrls(text, url, collector);
  }
}

function scanHeldHtml(text: DecodedText, { expects, hasOpenEnd }: StringContext, collector: Collector): void {
  const isExample =
    expects === 'text' || expects === 'message' || expects === 'piece' || isPatternOfMarkup(text.masked);
  // In `'<a href="https://example.org/' + path`, the start of the link is known.
  const [, name = '', quote, link = ''] = (hasOpenEnd && BROKEN_OFF_LINK.exec(text.masked)) || [];
  const isPath = /^\/\w/.test(link);
  const end = isPath || startsLikeRealUrl(link) ? text.length - link.length : text.length;
  collector.within({ isExample }, () => {
    collector.embed('html', text.slice(0, end));
    if (end === text.length) return;
    const url = decodeEntities(text, end, text.length, quote as '"' | "'");
    const use = (isPath && USES_OF_ATTRIBUTES.get(name.toLowerCase())) || 'unknown';
    collector.url(url, { role: 'link', syntax: 'html', use, isInDocument: false, hasOpenEnd });
  });
}

function scanLongerText(text: DecodedText, { syntax, hasOpenEnd }: StringContext, collector: Collector): void {
  let proseStart = 0;
  for (const url of findUrlsSetApart(text)) {
    collector.prose(text.slice(proseStart, url.start), syntax);
    const context = { syntax, hasOpenEnd: url.hasOpenEnd || (hasOpenEnd && url.end === text.length) };
    const value = text.slice(url.start, url.end);
    if (startsLikeUrl(value.masked)) scanValue(value, context, collector);
    else collector.prose(value, syntax);
    proseStart = url.end;
  }
  collector.prose(text.slice(proseStart), syntax, hasOpenEnd);
}

function isRelativeLink(text: string, { expects, use, hasOpenStart }: StringContext): boolean {
  if ((expects !== 'request' && expects !== 'url') || hasOpenStart) return false;
  const isPath = RELATIVE_URL.test(text) || (use !== undefined && /^\/(?!\/)/.test(text));
  if (!isPath && !(expects === 'request' && BARE_PATH.test(text))) return false;
  return !isRegularExpression(text) && !isUsageText(text) && !(/\s/.test(text) && readsAsUrlAndMore(text));
}
