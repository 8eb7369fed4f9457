// Backslash escapes, which the formats spell alike and differ only in which they know.
import type { Encoder } from '../../text/decoded-text';

const CONTROLS: Record<string, string> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1B',
};

export const HEX_ESCAPE = String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})`;

export function characterOf(hex: string): string {
  const code = Number.parseInt(hex, 16);
  return code > 0x10ffff ? '\uFFFD' : String.fromCodePoint(code);
}

/** What a sequence stands for. One that continues a line stands for nothing. */
export function unescapeSequence(sequence: string, controls = 'btnfr'): string {
  const letter = sequence[1] ?? '';
  if (sequence.length > 2 && /[xuU]/.test(letter)) return characterOf(sequence.slice(2));
  if (/[\r\n]/.test(sequence)) return '';
  return controls.includes(letter) ? (CONTROLS[letter] ?? '') : letter;
}

const hasControl = (text: string): boolean => /[\0-\x1F\x7F]/.test(text);

/** Puts a backslash before each match of a global pattern. */
export function escaping(special: RegExp): Encoder {
  return (text) => (hasControl(text) ? undefined : text.replace(special, '\\$&'));
}

/** For a literal without escapes. */
export function refusing(special: RegExp): Encoder {
  return (text) => (hasControl(text) || special.test(text) ? undefined : text);
}
