import { getOrAdd, sum } from '../collections';
import { type Cell, cellOf, type Part, type Role, type Row, type Value, valuesAt } from './column';
import { divideFragment, divideLevel, divideParameter } from './divide';
import { surroundingsOf } from './place';

/** URLs that may be one route, and what is known of each of their columns. */
interface Candidate {
  separators: readonly string[];
  rows: Row[];
  verdicts: (Verdict | undefined)[];
}

interface Verdict {
  role: Role;
  /** How many URLs it was reached on. */
  urls: number;
}

/** A column is judged again once the URLs have shrunk to this share, which bounds how often each is looked at. */
const SHRUNK = 0.75;
/** Parameters that choose the page where one script serves a whole site, and bare ones. Any other is a variable. */
const ROUTING_PARAMETER =
  /^[?&](?:(?:act|action|cmd|controller|do|method|mod|module|op|option|page|route|task|view)=)?$/i;
/** How many rare words make a variable when they come with ids, and when the rest of the URL gives a weaker sign. */
const RARE_WORDS = { withIds: 5, otherwise: 12 };

/**
 * Divides the URLs of a site into routes, one structure at a time. Each column in turn separates the values that
 * cannot be one route, until none does. No step depends on the order of the rows.
 */
export class Clusterer {
  /** The values that filled a variable below a fixed level, so that `/tag/{name}` vouches for `/tag/{name}/feed`. */
  private readonly variables = new Map<string, Set<Cell>>();

  constructor(private readonly minClusterSize: number) {}

  cluster(rows: Row[], separators: readonly string[]): Row[][] {
    const clusters: Row[][] = [];
    const routes: Candidate[] = [];
    const pending: Candidate[] = [{ separators, rows, verdicts: [] }];
    for (let candidate = pending.pop(); candidate; candidate = pending.pop()) {
      if (candidate.rows.length < this.minClusterSize) {
        for (const row of candidate.rows) clusters.push([row]);
        continue;
      }
      const smaller = this.divideByEvidence(candidate) ?? divideUndecided(candidate);
      if (!smaller) routes.push(candidate);
      else for (const next of smaller) pending.push(next);
    }
    for (const route of routes) this.remember(route);
    return clusters.concat(routes.map((route) => route.rows));
  }

  private divideByEvidence(candidate: Candidate): Candidate[] | undefined {
    const { separators, rows, verdicts } = candidate;
    for (let column = 0; column < separators.length; column++) {
      const verdict = verdicts[column];
      if (verdict && (verdict.role === 'literal' || rows.length > verdict.urls * SHRUNK)) continue;
      const parts = this.divide(candidate, column, valuesAt(rows, column));
      if (parts.length > 1) return parts.map((part) => narrow(candidate, column, part));
      verdicts[column] = { role: (parts[0] as Part).role, urls: rows.length };
    }
    return undefined;
  }

  private divide(candidate: Candidate, column: number, values: Value[]): Part[] {
    const { separators, rows, verdicts } = candidate;
    const { minClusterSize } = this;
    const separator = separators[column] ?? '';
    if (values.length === 1) return [{ role: 'literal', values }];
    if (separator === '#') return divideFragment(values, minClusterSize);
    if (/^[?&]/.test(separator) && !ROUTING_PARAMETER.test(separator)) return divideParameter(values);
    const known = this.variables.get(fixedParent(candidate, column) ?? '');
    const wasOpen =
      verdicts[column]?.role === 'open' ||
      (known !== undefined && sum(values, ({ shape }) => known.has(shape)) > values.length / 2);
    const followsVariable = verdicts[column - 1]?.role !== 'literal';
    return divideLevel(values, {
      ...surroundingsOf(rows, separators, column, followsVariable),
      wasOpen,
      minClusterSize,
    });
  }

  private remember(route: Candidate): void {
    for (const [column, verdict] of route.verdicts.entries()) {
      const parent = verdict?.role === 'open' && fixedParent(route, column);
      if (!parent) continue;
      const known = getOrAdd(this.variables, parent, () => new Set<Cell>());
      for (const row of route.rows) known.add(cellOf(row, column));
    }
  }
}

/** Names a level of a path by its depth and the fixed level above it. */
function fixedParent({ separators, rows, verdicts }: Candidate, column: number): string | undefined {
  if (separators[column] !== '/' || verdicts[column - 1]?.role !== 'literal') return undefined;
  return `${column} ${cellOf(rows[0] as Row, column - 1).text}`;
}

/** Rare words are static pages, unless they hardly ever repeat and the rest of the URL shows a route. */
function divideUndecided(candidate: Candidate): Candidate[] | undefined {
  const { rows, verdicts } = candidate;
  for (const [column, verdict] of verdicts.entries()) {
    if (verdict?.role !== 'undecided') continue;
    const values = valuesAt(rows, column);
    if (
      values.length === 1 ||
      (values.length >= wordsForVariable(candidate, column) && values.length > rows.length / 2)
    )
      continue;
    return values.map((value) => narrow(candidate, column, { role: 'literal', values: [value] }));
  }
  return undefined;
}

function wordsForVariable({ separators, rows, verdicts }: Candidate, column: number): number {
  const has = (test: (role: Role | undefined, at: number) => boolean): boolean =>
    verdicts.some((verdict, at) => at !== column && separators[at] !== '#' && test(verdict?.role, at));
  const isWord = (at: number): boolean => cellOf(rows[0] as Row, at).kind === 'text';
  const hasIds = has((role, at) => role === 'typed' && rows.some((row) => cellOf(row, at).kind !== 'locale'));
  const hasFixedTail = has((role, at) => role === 'literal' && at > column && separators[at] === '/' && isWord(at));
  if (hasIds || (hasFixedTail && has((role) => role !== 'literal'))) return RARE_WORDS.withIds;
  return hasFixedTail || has((role) => role === 'open') ? RARE_WORDS.otherwise : Number.POSITIVE_INFINITY;
}

function narrow({ separators, verdicts }: Candidate, column: number, { role, values }: Part): Candidate {
  const rows: Row[] = [];
  for (const value of values) for (const row of value.rows) rows.push(row);
  const narrowed = [...verdicts];
  narrowed[column] = { role: values.length === 1 ? 'literal' : role, urls: rows.length };
  return { separators, rows, verdicts: narrowed };
}
