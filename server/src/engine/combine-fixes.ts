import { byStart, type Edit } from '../text/span';
import type { Problem } from './problem';

export interface FixResult {
  /** In order, and counted from the original text. */
  readonly edits: readonly Edit[];
  /** How many problems they fix. */
  readonly count: number;
}

/** The fixes of these problems as one list of edits. A fix that overlaps an earlier one is left out. */
export function combineFixes(problems: readonly Problem[]): FixResult {
  const fixes = problems
    .map(({ fix }) => fix?.edits.toSorted(byStart) ?? [])
    .filter((edits) => edits.length > 0)
    .sort((a, b) => byStart(a[0] as Edit, b[0] as Edit));
  const taken: Edit[][] = [];
  for (const edits of fixes) {
    const last = taken.at(-1)?.at(-1);
    const { start } = edits[0] as Edit;
    if (!last || (start >= last.end && start > last.start)) taken.push(edits);
  }
  return { edits: taken.flat(), count: taken.length };
}
