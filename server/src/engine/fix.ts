import type { Targets } from '../rules/targets';
import { composeEdits } from '../text/compose-edits';
import { applyEdits, byStart, type Edit } from '../text/span';
import { type Analysis, analyze } from './analyze';
import { check } from './check';
import { type Config, DEFAULT_CONFIG } from './config';
import type { Problem } from './problem';

export interface FixOptions {
  /** Also apply the fixes that are meant for review. */
  readonly unsafe?: boolean | undefined;
  /** For the fixes of link rules, which are all meant for review. */
  readonly targets?: Targets | undefined;
}

export interface FixResult {
  /** In order, and counted from the original text. */
  readonly edits: readonly Edit[];
  /** How many problems they fix. */
  readonly count: number;
}

// One fix can uncover another, as when a corrected scheme shows the path to be a path.
const MOST_PASSES = 5;

/** Fixes all that can be fixed in a document, except hints. */
export function fixAll(analysis: Analysis, config: Config = DEFAULT_CONFIG, options: FixOptions = {}): FixResult {
  let edits: readonly Edit[] = [];
  let count = 0;
  for (let pass = 0, current = analysis; pass < MOST_PASSES; pass++) {
    const { problems } = check(current, config, pass === 0 && options.unsafe ? options.targets : undefined);
    const step = combineFixes(problems.filter((problem) => isFixable(problem, options.unsafe)));
    if (step.count === 0) break;
    edits = composeEdits(analysis.text, edits, step.edits);
    count += step.count;
    current = analyze(applyEdits(current.text, step.edits), analysis.options);
  }
  return { edits, count };
}

/** Whether `fixAll` takes on this problem. */
export function isFixable({ fix, severity }: Problem, unsafe = false): boolean {
  return fix !== undefined && severity !== 'hint' && (fix.isSafe || unsafe);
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
