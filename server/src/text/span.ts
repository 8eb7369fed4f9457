/** A range of UTF-16 offsets. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** New text for a span. */
export interface Edit extends Span {
  readonly text: string;
}

/** For an offset that V8 may hold as a float, as Lezer's are. One such value slows the making of every later span. */
export function whole(offset: number): number {
  return offset | 0;
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** Of spans that nest, the outer one comes first. */
export function outerFirst(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/** True at both ends too, since a cursor beside a URL is on it. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function spanOfMatch(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

/** Where a global pattern matches. */
export function spansOfMatches(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), (match) => spanOfMatch(match));
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted(byStart)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** The smallest single edit that turns `before` into `after`. It never parts a surrogate pair. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (start > 0 && isLowSurrogate(before, start)) start--;
  let kept = 0;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  if (kept > 0 && isLowSurrogate(before, before.length - kept)) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

function isLowSurrogate(text: string, offset: number): boolean {
  return (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
}
