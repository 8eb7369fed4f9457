import type { Analysis } from '../../engine/analyze';
import type { Targets } from '../../rules/targets';
import type { Input } from '../input/input';

/**
 * A way to learn what links point to. Each file is first checked as if all that is not known yet were fine. Then the
 * open questions are settled, and only the files where that was wrong are read again. So none stays in memory.
 */
export interface Lookup {
  /** Notes what it cannot answer at once. */
  firstTargets(input: Input, analysis: Analysis): Targets | undefined;
  /** Answers the noted questions, and gives the `path` of each file that must be checked again. */
  settle(): Promise<Iterable<string>>;
  finalTargets(input: Input, analysis: Analysis): Targets | undefined;
  /** The summary's words for one of its reasons to leave a link unchecked. They follow a count. */
  adviceFor(reason: string): string | undefined;
}

/** The first that knows a link answers for it. */
export function combineTargets(all: readonly (Targets | undefined)[]): Targets | undefined {
  const [first, ...rest] = all.filter((targets) => targets !== undefined);
  const others = rest.length > 0 ? combineTargets(rest) : undefined;
  return first && others ? { lookUp: (occurrence) => first.lookUp(occurrence) ?? others.lookUp(occurrence) } : first;
}
