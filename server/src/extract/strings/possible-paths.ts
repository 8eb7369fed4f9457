// The strings that look like a path of the application, where the code does not show that they are used as one.
import type { DecodedText } from '../../text/decoded-text';
import type { Collector } from '../collector';
import type { Expectation } from './names';
import { isRegularExpression } from './shape';
import type { StringContext } from './string-context';

/** A value may stand before it. What ends in a sign, as `/widget.` does, is only the start of a name. */
const PATH = /^\uFDE7*\/[\p{L}\p{N}][^\r\n]{1,300}(?<![._-])$/u;
const NO_PATHS = new Set<Expectation | undefined>(['pattern', 'text', 'message']);

/** As in `pathname === '/loaves'`, `{ loaves: '/loaves' }` and `<Card link="/loaves">`. */
export function notePossiblePath(
  value: DecodedText,
  context: Omit<StringContext, 'syntax'>,
  collector: Collector,
): void {
  const { use = 'parsed', expects, hasOpenEnd, isUnterminated, hostStart } = context;
  if (use !== 'parsed' || isUnterminated || NO_PATHS.has(expects)) return;
  if (!PATH.test(value.masked) || isRegularExpression(value.masked)) return;
  const place = { role: 'string', syntax: 'code', use: 'unknown', isInDocument: false, hasOpenEnd } as const;
  collector.possiblePath(value, place, hostStart);
}
