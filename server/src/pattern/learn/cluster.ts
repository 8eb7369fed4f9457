import { groupBy, sum } from '../collections';
import { cellOf, type Part, type Place, type Role, type Row, type Value } from './column';
import { divideValues } from './divide';
import { isDate, isYear } from './labels';
import type { Shape } from './shape';

/** URLs that may be one route, and what is known of each of their places. */
interface Candidate {
  rows: Row[];
  verdicts: (Verdict | undefined)[];
}

interface Verdict {
  role: Role;
  /** How many URLs it was reached on. */
  urls: number;
}

/** A place is judged again once the URLs have shrunk to this share, which bounds how often each is looked at. */
const SHRUNK = 0.75;
/** Parameters that choose the page where one script serves a whole site. Any other is a variable. */
const ROUTING_PARAMETER =
  /^[?&](?:(?:act|action|cmd|controller|do|method|mod|module|op|option|page|route|task|view)=)?$/i;

/**
 * Divides the URLs of one structure into routes. Each place in turn separates the values that cannot be one route,
 * until none does. No step depends on the order of the rows.
 */
export function cluster(rows: Row[], separators: readonly string[], minClusterSize: number): Row[][] {
  const clusters: Row[][] = [];
  const pending: Candidate[] = [{ rows, verdicts: [] }];
  for (let candidate = pending.pop(); candidate; candidate = pending.pop()) {
    if (candidate.rows.length < minClusterSize) {
      for (const row of candidate.rows) clusters.push([row]);
      continue;
    }
    const smaller = divideByEvidence(candidate, separators, minClusterSize) ?? divideUndecided(candidate, separators);
    if (!smaller) clusters.push(candidate.rows);
    else for (const next of smaller) pending.push(next);
  }
  return clusters;
}

function divideByEvidence(
  candidate: Candidate,
  separators: readonly string[],
  minClusterSize: number,
): Candidate[] | undefined {
  const { rows, verdicts } = candidate;
  for (const [column, separator] of separators.entries()) {
    const verdict = verdicts[column];
    if (verdict && (verdict.role === 'literal' || rows.length > verdict.urls * SHRUNK)) continue;
    const values = valuesAt(rows, column);
    let parts: Part[];
    if (values.length === 1) parts = [{ role: 'literal', values }];
    else if (/^[?&]/.test(separator) && !ROUTING_PARAMETER.test(separator)) parts = divideParameter(values);
    else {
      const holds = placeHolds(candidate, separators, column);
      parts = divideValues(values, { holds, wasOpen: verdict?.role === 'open', minClusterSize });
    }
    if (parts.length > 1) return parts.map((part) => narrow(candidate, column, part));
    verdicts[column] = { role: (parts[0] as Part).role, urls: rows.length };
  }
  return undefined;
}

/** No class matches nothing, so an empty value needs a pattern of its own. */
function divideParameter(values: Value[]): Part[] {
  return Array.from(groupBy(values, ({ shape }) => shape.text === '').values(), (members) => ({
    role: 'open',
    values: members,
  }));
}

/** Rare words are static pages, unless they come with ids and hardly ever repeat: then they vary as the ids do. */
function divideUndecided(candidate: Candidate, separators: readonly string[]): Candidate[] | undefined {
  const { rows, verdicts } = candidate;
  const hasIds = verdicts.some(
    (verdict, column) =>
      verdict?.role === 'typed' && separators[column] !== '#' && cellOf(rows[0] as Row, column).kind !== 'locale',
  );
  for (const [column, verdict] of verdicts.entries()) {
    if (verdict?.role !== 'undecided') continue;
    const values = valuesAt(rows, column);
    if (values.length === 1 || (hasIds && values.length > 4 && values.length > rows.length / 2)) continue;
    return values.map((value) => narrow(candidate, column, { role: 'literal', values: [value] }));
  }
  return undefined;
}

function valuesAt(rows: Row[], column: number): Value[] {
  const first = cellOf(rows[0] as Row, column);
  if (rows.every((row) => row.cells[column] === first)) return [{ shape: first, rows }];
  const values: Value[] = [];
  groupBy(rows, (row) => cellOf(row, column)).forEach((members, shape) => {
    values.push({ shape, rows: members });
  });
  return values;
}

function narrow({ verdicts }: Candidate, column: number, { role, values }: Part): Candidate {
  const rows: Row[] = [];
  for (const value of values) for (const row of value.rows) rows.push(row);
  const narrowed = [...verdicts];
  narrowed[column] = { role: values.length === 1 ? 'literal' : role, urls: rows.length };
  return { rows, verdicts: narrowed };
}

function placeHolds({ rows, verdicts }: Candidate, separators: readonly string[], column: number): Place['holds'] {
  const mostly = (at: number, test: (shape: Shape) => boolean): boolean =>
    sum(rows, (row) => at in row.cells && test(cellOf(row, at))) > rows.length / 2;
  if (separators[column] === '#') return 'value';
  if (column === 0 || (column === 1 && mostly(0, ({ kind }) => kind === 'locale'))) return 'top';
  const isLast = separators[column + 1] !== '/' || mostly(column + 1, ({ kind }) => kind === 'empty');
  const followsVariable = verdicts[column - 1]?.role !== 'literal';
  const followsDate =
    mostly(column - 1, ({ text }) => isDate(text)) ||
    (mostly(column - 1, ({ text }) => /^\d\d$/.test(text)) &&
      [2, 3].some((back) => mostly(column - back, ({ text }) => isYear(text))));
  if (isLast && followsDate) return 'value';
  const precedesId = !isLast && mostly(column + 1, ({ kind, stem }) => ID_KINDS.test(kind) && !isYear(stem));
  return followsVariable || precedesId ? 'name' : 'content';
}

const ID_KINDS = /^(?:number|uuid|hash|token|code)$/;
