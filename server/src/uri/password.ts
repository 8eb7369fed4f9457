import { applyEdits, byStart, type Span, spansOfMatches } from '../text/span';
import { locate } from './locate';
import { parseLeniently } from './parse';

export const MASK = '****';

const escaped = (hex: string): string => `%(?:25){0,8}${hex}`;
const PARAMETER = '(?:password|passwd|pwd)';
const [SLASH, COLON, AT] = ['2f', '3a', '40'].map(escaped);

// After any two slashes, so that a mistyped scheme or a URL within a URL shows none either.
// A token may be of any length. It stops at a backslash, or `\\a:\\a:…` would take quadratic time.
const IN_USERINFO = String.raw`(?<=(?:[/\\]{2}|:/)[^\s/\\:?#"<>[\]]{0,200}:)(?:[^\s/\\?#"<>]{201,}|[^\s/?#"<>]{1,200})(?=@)`;
// A raw delimiter in it ends the authority early.
const WITH_DELIMITER = String.raw`(?<=//[^\s/\\:?#@"<>[\]]{0,200}:)(?![\d$%{*<\uFDE7]*[/?#]|[$%{*<\uFDE7])[^\s@"'<>]{1,200}(?=@[\w[])`;
const NESTED_USER = String.raw`(?:${SLASH}){2}(?:(?!${SLASH})[\w.~%+-]){0,200}?(?::|${COLON})`;
const IN_NESTED_USERINFO = String.raw`(?<=${NESTED_USER})(?:(?!${SLASH})[^\s/&#"<>]){1,200}?(?=@|${AT})`;
const IN_QUERY = String.raw`(?<=[?&;#]\w{0,20}${PARAMETER}=)[^\s&;#"'<>]+`;
// It ends at an `&` or `#` that is escaped as often as its `=`.
const IN_NESTED_QUERY = String.raw`(?<=${PARAMETER}%((?:25){0,8})3d)(?:(?!%\1(?:26|23))[^\s&;#"'<>])+`;

const PASSWORDS = new RegExp(
  [IN_USERINFO, WITH_DELIMITER, IN_NESTED_USERINFO, IN_QUERY, IN_NESTED_QUERY].join('|'),
  'gi',
);
const MAY_HOLD_PASSWORD = new RegExp(`@|${AT}|${PARAMETER}(?:=|${escaped('3d')})`, 'i');

/** Where passwords stand in a URL or in running text: in userinfo, in nested URLs, and in `password=` parameters. */
export function passwordSpans(text: string): Span[] {
  if (!MAY_HOLD_PASSWORD.test(text)) return [];
  const { password } = locate(parseLeniently(text));
  const spans = spansOfMatches(text, PASSWORDS);
  if (password?.text) spans.push(password);
  const merged: Span[] = [];
  for (const { start, end } of spans.sort(byStart)) {
    const last = merged.at(-1);
    if (last && start <= last.end) merged[merged.length - 1] = { start: last.start, end: Math.max(end, last.end) };
    else merged.push({ start, end });
  }
  return merged;
}

export function maskPassword(text: string): string {
  const masks = passwordSpans(text).map((span) => ({ ...span, text: MASK }));
  return masks.length === 0 ? text : applyEdits(text, masks);
}
