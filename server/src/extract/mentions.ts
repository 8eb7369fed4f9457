// Where a URL starts and ends in running text.
import { HOLE } from '../text/decoded-text';
import { matchAt, skip } from '../text/search';
import type { Span } from '../text/span';

export interface Mention extends Span {
  /** Something that may be more of the URL follows it, such as an escape or a tag. */
  readonly isCutShort: boolean;
}

const MARK = /:\/\/|\bmailto:(?=[^\s@]{1,100}@)/gi;
const SCHEME_BEFORE = /(?:https?|(?:\bjdbc:)?(?<![a-z\d])[a-z][a-z\d]*(?:[+-][a-z\d]+)*)$/i;
const CJK_PUNCTUATION = '、。，．；：！？（）「」『』【】〈〉《》“”‘’«»';
const BODY = new RegExp(String.raw`[^\s\0-\x1F<>"\`\\${CJK_PUNCTUATION}]+`, 'y');
const NAMED_PLACEHOLDER = /(?<=[/=:.@])<(?!br>|p>)[\w-]{1,40}>/y;
const TRAILING_PUNCTUATION = `.,;:!?'*_~|`;
const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const LONGEST_SCHEME = 40;

export function findMentions(text: string): Mention[] {
  const mentions: Mention[] = [];
  let from = 0;
  for (let mark = matchAt(MARK, text, 0); mark; mark = matchAt(MARK, text, from)) {
    const bodyStart = mark.index + mark[0].length;
    const before = text.slice(Math.max(from, mark.index - LONGEST_SCHEME), mark.index);
    const scheme = mark[0] === '://' ? SCHEME_BEFORE.exec(before)?.[0] : '';
    from = bodyStart;
    if (scheme === undefined) continue;
    const start = mark.index - scheme.length;
    const end = endOfMention(text, start, bodyStart);
    if (end <= bodyStart) continue;
    mentions.push({ start, end, isCutShort: /^(?:\\[^nrt"']|<[a-z])/i.test(text.slice(end, end + 2)) });
    from = end;
  }
  return mentions;
}

function endOfMention(text: string, start: number, bodyStart: number): number {
  const isQuoted = text[start - 1] === "'";
  const depths: Record<string, number> = { '(': 0, '[': 0, '{': 0 };
  let end = bodyStart;
  for (let runEnd = end; ; end++) {
    if (end === runEnd) runEnd = skip(BODY, text, skip(NAMED_PLACEHOLDER, text, end));
    const character = text[end] as string;
    if (end === runEnd || (isQuoted && character === "'")) break;
    const opener = OPENERS[character];
    if (character in depths) (depths[character] as number)++;
    else if (opener && (depths[opener] as number)-- === 0) break;
  }
  while (end > bodyStart && isSentencePunctuation(text, end - 1)) end--;
  return end;
}

function isSentencePunctuation(text: string, index: number): boolean {
  const character = text[index] as string;
  const isWildcard = character === '*' && text[index - 1] === '/';
  return character !== HOLE && !isWildcard && (TRAILING_PUNCTUATION.includes(character) || '([{'.includes(character));
}
