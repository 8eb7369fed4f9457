// URLs that a longer string sets apart from its words, and that are therefore more than mentions.
import type { DecodedText } from '../../text/decoded-text';
import { matchAt } from '../../text/search';
import type { Span } from '../../text/span';
import { REAL_URL } from './shape';

export interface UrlSetApart extends Span {
  /** The next literal may go on with it. */
  readonly hasOpenEnd: boolean;
}

const START = new RegExp(`(?<![\\w+.-])${REAL_URL.source}`, 'gi');
// Past an escape or another kind of quote, the value depends on a language that is unknown.
const QUOTED_END = /["'\\\r\n]|$/g;
const SENTENCE_END = /[\s.,;:!?)]/;

/**
 * One stands in quotes of its own, as in JSON, code or settings held in a string, or is a literal of its own that
 * the language joins to those before it.
 */
export function findUrlsSetApart(text: DecodedText): UrlSetApart[] {
  const { masked } = text;
  const urls: UrlSetApart[] = [];
  const startsLiteral = (at: number): boolean => text.toSource(at - 1, at).end < text.toSource(at, at + 1).start;
  for (let match = matchAt(START, masked, 1); match; ) {
    const start = match.index;
    const before = masked[start - 1] as string;
    let close = start + match[0].length;
    let isSetApart = false;
    if (before === '"' || before === "'") {
      close = (matchAt(QUOTED_END, masked, close) as RegExpExecArray).index;
      isSetApart = masked[close] === before;
    } else if (/\s/.test(before) && startsLiteral(start)) {
      while (close < masked.length && !startsLiteral(close)) close++;
      isSetApart = true;
    }
    let end = close;
    while (SENTENCE_END.test(masked[end - 1] as string)) end--;
    if (isSetApart) urls.push({ start, end, hasOpenEnd: masked[close] !== before && close < masked.length });
    match = matchAt(START, masked, close);
  }
  return urls;
}
