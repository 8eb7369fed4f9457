// Finds the URLs in the value of a string, whichever language it was written in.
import type { DecodedText } from '../../text/decoded-text';
import { type Span, spanOfMatch } from '../../text/span';
import { trimmedRange } from '../../uri/iri';
import type { Collector } from '../collector';
import type { Place, Role, Syntax } from '../occurrence';
import { type Expectation, isWellKnownIdentifier } from './names';
import { decodeFormat } from './printf';
import { findUrlsSetApart } from './set-apart';
import {
  endOfUrlInMarkup,
  isOutputText,
  isPatternOfMarkup,
  isRegularExpression,
  isUsageText,
  readsAsOneUrl,
  readsAsUrlAndMore,
  startsLikeRealUrl,
  startsLikeUrl,
} from './shape';

/** What the code around a string says about it. */
export interface StringContext {
  readonly syntax: Syntax;
  readonly expects?: Expectation | undefined;
  /** It is known to be a printf format. */
  readonly isFormat?: boolean;
  /** Unknown text is concatenated before it, or after it. */
  readonly hasOpenStart?: boolean;
  readonly hasOpenEnd?: boolean;
  readonly isUnterminated?: boolean;
  /** It is compared with something, so the program depends on its spelling. */
  readonly isSpellingSignificant?: boolean;
  /** Where its literal or its key starts in the file, if that is before the value. */
  readonly hostStart?: number;
}

const HOLDS_HTML = /<[a-z][\w:-]*\s(?:[^<>]{0,300}\s)?(?:href|src|srcset|action|poster|xmlns)\s*=/i;
const RELATIVE_URL = /^(?:\.{0,2}\/[\w\uFDE7%~.]|\/\/[\w-]+\.|www\.|\uFDE7+\/\w)/;
const SEPARATOR = /\s+|[,;|]\s*(?=[a-z][a-z\d+]{1,20}:\/\/)/gi;

/** A string without one of these holds no URL, unless one is expected there. It also works on undecoded text. */
export const MAY_HOLD_URL = /:\\*\/|:\\\\|\/\/|(?:mailto|tel|urn|data|https?):|(?:href|src|srcset|action|poster)\s*=/i;

export function scanString(value: DecodedText, context: StringContext, collector: Collector): void {
  const { expects, isFormat, isUnterminated, isSpellingSignificant } = context;
  if (expects === 'pattern') return;
  if (expects !== 'request' && expects !== 'url' && !MAY_HOLD_URL.test(value.masked)) return;
  const hostStart = context.hostStart ?? value.toSource(0, 0).start;
  const scope = { hostStart, isInString: true, isInFormat: isFormat, isUnterminated, isSpellingSignificant };
  collector.within(scope, () => scanValue(isFormat ? decodeFormat(value) : value, context, collector));
}

function scanValue(value: DecodedText, context: StringContext, collector: Collector): void {
  const { expects, syntax } = context;
  const text = value.slice(...trimmedRange(value.masked));
  const hasOpenEnd = context.hasOpenEnd === true && !/\s/.test(value.masked.at(-1) ?? '');
  if (startsLikeUrl(text.masked)) {
    if (expects !== 'request' && !/^data:/i.test(text.masked) && isRegularExpression(text.masked)) return;
    const isSample = expects === 'message';
    const isText = expects === 'text' || (isSample && !startsLikeRealUrl(text.masked));
    if (isText || isUsageText(text.masked) || (expects !== 'request' && isOutputText(text.masked))) {
      collector.prose(text, syntax, hasOpenEnd);
    } else {
      collector.within({ isSpellingSignificant: isSample }, () =>
        scanUrls(text, { ...context, hasOpenEnd }, collector),
      );
    }
  } else if (HOLDS_HTML.test(text.masked)) {
    const isExample = expects === 'text' || expects === 'message' || isPatternOfMarkup(text.masked);
    collector.within({ isExample }, () => collector.embed('html', text));
  } else if (isRelativeLink(text.masked, context)) {
    collector.url(text, placeOf(text, { ...context, hasOpenEnd }));
  } else if (expects === 'text') {
    collector.prose(text, syntax, hasOpenEnd);
  } else {
    scanLongerText(text, { syntax, hasOpenEnd }, collector);
  }
}

function scanLongerText(text: DecodedText, { syntax, hasOpenEnd }: StringContext, collector: Collector): void {
  let proseStart = 0;
  for (const url of findUrlsSetApart(text)) {
    collector.prose(text.slice(proseStart, url.start), syntax);
    const context = { syntax, hasOpenEnd: url.hasOpenEnd || (hasOpenEnd && url.end === text.length) };
    const value = text.slice(url.start, url.end);
    if (!startsLikeUrl(value.masked)) collector.prose(value, syntax);
    // What reads the longer text, and how it wants a percent sign written, is unknown.
    else collector.within({ isSpellingSignificant: true }, () => scanValue(value, context, collector));
    proseStart = url.end;
  }
  collector.prose(text.slice(proseStart), syntax, hasOpenEnd);
}

function isRelativeLink(text: string, { expects, hasOpenStart }: StringContext): boolean {
  if ((expects !== 'request' && expects !== 'url') || hasOpenStart || !RELATIVE_URL.test(text)) return false;
  return !isRegularExpression(text) && !isUsageText(text) && !(/\s/.test(text) && readsAsUrlAndMore(text));
}

function scanUrls(text: DecodedText, context: StringContext, collector: Collector): void {
  const { masked } = text;
  const isData = /^data:/i.test(masked);
  const markupStart = isData || context.expects === 'request' ? -1 : endOfUrlInMarkup(masked);
  if (markupStart >= 0) {
    scanUrls(text.slice(0, markupStart), { ...context, hasOpenEnd: false }, collector);
    collector.prose(text.slice(markupStart), context.syntax, context.hasOpenEnd);
    return;
  }
  const items = isData || context.expects === 'request' ? [] : splitList(masked);
  if (items.length < 2 || isOneUrl(masked, context.expects)) {
    collector.url(text, placeOf(text, context));
  } else if (items.every(({ start, end }) => startsLikeUrl(masked.slice(start, end)))) {
    for (const { start, end } of items) {
      const item = text.slice(start, end);
      collector.url(item, placeOf(item, { ...context, hasOpenEnd: context.hasOpenEnd && end === text.length }));
    }
  } else if (context.expects === 'identifier') {
    const first = text.slice(0, items[0]?.end);
    collector.url(first, placeOf(first, { ...context, hasOpenEnd: false }));
  } else {
    collector.prose(text, context.syntax, context.hasOpenEnd);
  }
}

function splitList(text: string): Span[] {
  const items: Span[] = [];
  let start = 0;
  for (const match of text.matchAll(SEPARATOR)) {
    const separator = spanOfMatch(match);
    items.push({ start, end: separator.start });
    start = separator.end;
  }
  return [...items, { start, end: text.length }];
}

function isOneUrl(text: string, expects: Expectation | undefined): boolean {
  // A comma in a query separates no list: `?sites=https://a.example,https://b.example`.
  if (!/\s/.test(text)) return /^[^,;|]*\?/.test(text);
  // Spaces within a placeholder do not end the URL.
  const outsidePlaceholders = text.replace(/\{\{[^{}\n]*\}\}|\{[^{}"\n]*\}|<[\w -]+>|\$\([^()\n]*\)/g, '\uFDE7');
  if (!/\s/.test(outsidePlaceholders) || /^https?: \/\/\S+$/i.test(text)) return true;
  // `xsi:schemaLocation` pairs a namespace with the path of its schema.
  if (expects === 'identifier' && /\.(?:xsd|wsdl|rng)$/i.test(text)) return false;
  return isNamedAsUrl(expects) ? !readsAsUrlAndMore(outsidePlaceholders) : readsAsOneUrl(outsidePlaceholders);
}

function placeOf({ masked }: DecodedText, { syntax, expects, hasOpenEnd }: StringContext): Place {
  return {
    role: roleOf(masked, expects),
    syntax,
    use: expects === 'request' ? 'request' : 'unknown',
    isInDocument: false,
    // `http://192.168.` and `http://[` can only be the start of a URL.
    hasOpenEnd: hasOpenEnd || (expects !== 'request' && /^[^/]*\/\/[^/]*[.[@-]$/.test(masked)),
  };
}

function roleOf(url: string, expects: Expectation | undefined): Role {
  if (expects === 'request') return 'link';
  if (expects === 'identifier' || isWellKnownIdentifier(url)) return 'identifier';
  return isNamedAsUrl(expects) ? 'link' : 'string';
}

function isNamedAsUrl(expects: Expectation | undefined): boolean {
  return expects === 'url' || expects === 'location';
}
