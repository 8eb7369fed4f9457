import { applyEdits, byStart, type Edit } from './span';

/** The edits to the original text that do `first` and then `second`, which counts from the result of `first`. */
export function composeEdits(original: string, first: readonly Edit[], second: readonly Edit[]): Edit[] {
  if (first.length === 0) return second.toSorted(byStart);
  const result = applyEdits(applyEdits(original, first), second);
  let shift = 0;
  // Both kinds as spans of the text in between, with how much longer each is before it and after it.
  const changes = first.toSorted(byStart).map(({ start, end, text }) => {
    const change = {
      start: start + shift,
      end: start + shift + text.length,
      before: end - start - text.length,
      after: 0,
    };
    shift -= change.before;
    return change;
  });
  for (const { start, end, text } of second)
    changes.push({ start, end, before: 0, after: text.length - (end - start) });
  changes.sort(byStart);

  const composed: Edit[] = [];
  let [toOriginal, toResult] = [0, 0];
  let open: { start: number; resultStart: number; end: number } | undefined;
  changes.forEach((change, index) => {
    open ??= { start: change.start + toOriginal, resultStart: change.start + toResult, end: change.end };
    open.end = Math.max(open.end, change.end);
    toOriginal += change.before;
    toResult += change.after;
    if ((changes[index + 1]?.start ?? Number.POSITIVE_INFINITY) <= open.end) return;
    const text = result.slice(open.resultStart, open.end + toResult);
    composed.push({ start: open.start, end: open.end + toOriginal, text });
    open = undefined;
  });
  return composed;
}
