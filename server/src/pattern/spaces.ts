/**
 * A character space: `a-z`, `A-Z`, `0-9`, one ASCII symbol, or all that is not ASCII.
 * Its number is the code of its first character, which also orders the spaces in a class.
 */
export type Space = number;

export const DIGITS: Space = 0x30;
export const UPPER_CASE: Space = 0x41;
export const LOWER_CASE: Space = 0x61;
const BASIC_PLANE: Space = 0x80;
export const OTHER_PLANES: Space = 0x81;
export const SPACE_COUNT = 0x82;

export const RANGES: ReadonlyMap<Space, string> = new Map([
  [DIGITS, '0-9'],
  [UPPER_CASE, 'A-Z'],
  [LOWER_CASE, 'a-z'],
  [BASIC_PLANE, String.raw`\u0080-\uffff`],
  // Python reads code points and JavaScript reads surrogates. With a raw U+10FFFF, one spelling serves both.
  [OTHER_PLANES, '\\ud800-\u{10FFFF}\\udc00-\\udfff'],
]);

export function spaceOf(code: number): Space {
  if (code >= 0x80) return code >= 0xd800 && code <= 0xdfff ? OTHER_PLANES : BASIC_PLANE;
  if (code >= 0x61) return code <= 0x7a ? LOWER_CASE : code;
  if (code >= 0x41) return code <= 0x5a ? UPPER_CASE : code;
  return code >= 0x30 && code <= 0x39 ? DIGITS : code;
}

/** The spaces that the texts use, or a stretch of each, in order. */
export function spacesOf(texts: readonly string[], start = 0, end?: number): Space[] {
  const isUsed = new Uint8Array(SPACE_COUNT);
  const spaces: Space[] = [];
  for (const text of texts) {
    for (let index = start; index < (end ?? text.length); index++) {
      const space = spaceOf(text.charCodeAt(index));
      if (!isUsed[space]) spaces.push(space);
      isUsed[space] = 1;
    }
  }
  return spaces.sort((a, b) => a - b);
}
