// The character sets of RFC 3986 and RFC 3987, written for use inside a class with the `u` flag.

export const UNRESERVED = String.raw`A-Za-z0-9._~\-`;
export const SUB_DELIMS = "!$&'()*+,;=";

const PLANES_1_TO_13 = Array.from('123456789ABCD', (plane) => `\\u{${plane}0000}-\\u{${plane}FFFD}`).join('');
export const UCSCHAR = String.raw`\u00A0-\uD7FF\uF900-\uFDCF\uFDF0-\uFFEF${PLANES_1_TO_13}\u{E1000}-\u{EFFFD}`;
export const IPRIVATE = String.raw`\uE000-\uF8FF\u{F0000}-\u{FFFFD}\u{100000}-\u{10FFFD}`;

/** Non-ASCII characters that draw nothing, pass for a space, or reorder their neighbours. */
export const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}\u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000`;

/** What each component of a URI may hold besides percent-escapes. */
const ALLOWED = {
  userinfo: `${UNRESERVED}${SUB_DELIMS}:`,
  host: `${UNRESERVED}${SUB_DELIMS}`,
  path: `${UNRESERVED}${SUB_DELIMS}:@/`,
  query: `${UNRESERVED}${SUB_DELIMS}:@/?`,
  fragment: `${UNRESERVED}${SUB_DELIMS}:@/?`,
};

export type TextComponent = keyof typeof ALLOWED;

export const STRAY_PERCENT = '%(?![0-9A-Fa-f]{2})';

/** For each component, a global pattern for a stray `%` and for each character outside its set and `extra`. */
export function forbiddenPatterns(extra: (name: TextComponent) => string = () => ''): Record<TextComponent, RegExp> {
  const pattern = (name: TextComponent): RegExp =>
    new RegExp(`${STRAY_PERCENT}|[^%${ALLOWED[name]}${extra(name)}]`, 'gu');
  return {
    userinfo: pattern('userinfo'),
    host: pattern('host'),
    path: pattern('path'),
    query: pattern('query'),
    fragment: pattern('fragment'),
  };
}

export const NON_ASCII = /[^\0-\x7F]/;

export function lowerCaseAscii(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Browsers drop these wherever they stand in a URL. */
export function withoutTabsAndBreaks(text: string): string {
  return text.replace(/[\t\n\r]/g, '');
}

/** Whether a page in this encoding sends its queries in something other than UTF-8. One in UTF-16 does not. */
export function isLegacyCharset(charset: string | undefined): boolean {
  return charset !== undefined && !/^utf-?(?:8|16(?:[bl]e)?)$/i.test(charset);
}
