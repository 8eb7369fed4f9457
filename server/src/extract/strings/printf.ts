import { type DecodedText, HOLE } from '../../text/decoded-text';
import { decodeMatches } from '../../text/text-builder';

const SPECIFIER =
  /%%|%(?:\([^()]{0,60}\)|\d+\$|<\w+>)?[-+#0,]*(?:\[\d+\])?(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:\[\d+\])?(?:(?:hh?|ll?|[zjtL])(?=[diouxXf]))?[A-Za-z@]/g;

/** The value of a printf format: specifiers are holes, and a percent sign is written twice. */
export function decodeFormat(text: DecodedText): DecodedText {
  return decodeMatches(text, SPECIFIER, ([specifier]) => (specifier === '%%' ? '%' : HOLE), doublePercentSigns);
}

export function doublePercentSigns(text: string): string {
  return text.replaceAll('%', '%%');
}
