import { getOrAdd } from '../../text/collections';
import { firstIndexWhere } from '../../text/search';

/** Answers where the code span that a run of backticks opens ends, without searching the text again for each run. */
export function codeSpanFinder(text: string): (start: number, length: number) => number | undefined {
  let runsByLength: Map<number, number[]> | undefined;
  return (start, length) => {
    runsByLength ??= indexRuns(text);
    const starts = runsByLength.get(length) ?? [];
    const close = starts[firstIndexWhere(starts.length, (index) => (starts[index] as number) > start)];
    return close === undefined ? undefined : close + length;
  };
}

function indexRuns(text: string): Map<number, number[]> {
  const runsByLength = new Map<number, number[]>();
  for (const { index, 0: run } of text.matchAll(/`+/g)) getOrAdd(runsByLength, run.length, () => []).push(index);
  return runsByLength;
}
