import { applyEdits, byStart, type Span, spanOfMatch } from '../text/span';
import { locate } from './locate';
import { parseLeniently } from './parse';

export const MASK = '****';

const escaped = (hex: string): string => `%(?:25){0,8}${hex}`;
const PARAMETER = '(?:password|passwd|pwd)';
const PASSWORDS = new RegExp(
  [
    // After any two slashes, so that a mistyped scheme or a URL within a URL shows none either.
    // A token may be of any length. It stops at a backslash, or `\\a:\\a:…` would take quadratic time.
    String.raw`(?<=(?:[/\\]{2}|:/)[^\s/\\:?#"<>[\]]{0,200}:)(?:[^\s/\\?#"<>]{201,}|[^\s/?#"<>]{1,200})(?=@)`,
    // With a raw delimiter in it, which ends the authority early.
    String.raw`(?<=//[^\s/\\:?#@"<>[\]]{0,200}:)(?![\d$%{*<\uFDE7]*[/?#]|[$%{*<\uFDE7])[^\s@"'<>]{1,200}(?=@[\w[])`,
    `(?<=(?:${escaped('2f')}){2}(?:(?!${escaped('2f')})[\\w.~%+-]){0,200}?(?::|${escaped('3a')}))(?:(?!${escaped('2f')})[^\\s/&#"<>]){1,200}?(?=@|${escaped('40')})`,
    String.raw`(?<=[?&;#]\w{0,20}${PARAMETER}=)[^\s&;#"'<>]+`,
    // In a nested query it ends at an `&` or `#` that is escaped as often as its `=`.
    String.raw`(?<=${PARAMETER}%((?:25){0,8})3d)(?:(?!%\1(?:26|23))[^\s&;#"'<>])+`,
  ].join('|'),
  'gi',
);
const MAY_HOLD_PASSWORD = new RegExp(`@|${escaped('40')}|${PARAMETER}(?:=|${escaped('3d')})`, 'i');

/** Where passwords stand in a URL or in running text: in userinfo, in nested URLs, and in `password=` parameters. */
export function passwordSpans(text: string): Span[] {
  if (!MAY_HOLD_PASSWORD.test(text)) return [];
  const { password } = locate(parseLeniently(text));
  const spans = Array.from(text.matchAll(PASSWORDS), (match) => spanOfMatch(match));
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
  const spans = passwordSpans(text);
  return spans.length === 0
    ? text
    : applyEdits(
        text,
        spans.map((span) => ({ ...span, text: MASK })),
      );
}
