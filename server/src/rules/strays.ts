// Characters that slip into a URL unseen. Each gets one finding, and the other rules read the URL without it.

import { matchesAt } from '../text/search';
import { type Span, spanOfMatch } from '../text/span';
import { INVISIBLE } from '../uri/characters';

export interface Stray extends Span {
  /** `break`: white space with a tab or a line break in it. */
  readonly kind: 'break' | 'invisible';
}

const MAY_HOLD_ONE = /[^ -~\uFDE7]/;
const RUNS = new RegExp(String.raw`[ \t\r\n]+|[${INVISIBLE}]+`, 'gu');
const JOINING_SCRIPTS = 'Arab Syrc Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr'.split(' ');
// Persian and Indic spelling needs joiners, and emoji and Han variants need selectors.
const PART_OF_SPELLING = new RegExp(
  [
    String.raw`(?<=[${JOINING_SCRIPTS.map((script) => `\\p{scx=${script}}`).join('')}])[\u200C\u200D\u180B-\u180F]`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}])[\u200D\uFE0E\uFE0F\u{E0020}-\u{E007F}]`,
    String.raw`(?<=\p{sc=Han})\p{Variation_Selector}|\uFE0F\u20E3`,
  ].join('|'),
  'uy',
);

export function findStrays(text: string): Stray[] {
  const strays: Stray[] = [];
  if (!MAY_HOLD_ONE.test(text)) return strays;
  for (const match of text.matchAll(RUNS)) {
    const span = spanOfMatch(match);
    const isSpaces = match[0][0] === ' ';
    if (/[\t\r\n]/.test(match[0])) strays.push({ ...span, kind: 'break' });
    else if (!isSpaces && !matchesAt(PART_OF_SPELLING, text, span.start)) strays.push({ ...span, kind: 'invisible' });
  }
  return strays;
}
