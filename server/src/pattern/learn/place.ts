import { groupBy, sum } from '../collections';
import { cellOf, type Row } from './column';
import { isDate, isYear, type Kind, type Shape } from './shape';

/** What surrounds the values in a column, which decides how readily they count as a variable. */
export interface Place {
  /**
   * - `top`: the first level of a path, where the sections and static pages of a site are;
   * - `name`: before an id or below a variable, where resources and their actions are;
   * - `content`: any other level, where categories, tags and articles are;
   * - `dated`: the last level after a date, where there are only articles.
   */
  holds: 'top' | 'name' | 'content' | 'dated';
  /** No level follows, except an empty one. */
  isLast: boolean;
  /** A value with many URLs is only popular here, or a long page, and not a route of its own. */
  ignoresPopularity(): boolean;
  /** It was `open` for other URLs with these values. */
  wasOpen: boolean;
  minClusterSize: number;
}

const ID_KINDS: readonly Kind[] = ['number', 'uuid', 'hash', 'token', 'code'];
/** So many different values before one word show that the word belongs to a route that they share. */
const SHARED_BY = 20;

export function surroundingsOf(
  rows: Row[],
  separators: readonly string[],
  column: number,
  followsVariable: boolean,
): Pick<Place, 'holds' | 'isLast' | 'ignoresPopularity'> {
  const mostly = (at: number, test: (shape: Shape) => boolean): boolean =>
    at in separators && sum(rows, (row) => test(cellOf(row, at))) > rows.length / 2;
  const isLast = separators[column + 1] !== '/' || mostly(column + 1, ({ kind }) => kind === 'empty');
  const followsDate = (): boolean =>
    mostly(column - 1, ({ text }) => isDate(text)) ||
    (mostly(column - 1, ({ kind, text }) => kind === 'number' && text.length <= 2) &&
      [2, 3].some((back) => mostly(column - back, ({ text }) => isYear(text))));
  const holds = (): Place['holds'] => {
    if (column === 0 || (column === 1 && mostly(0, ({ kind }) => kind === 'locale'))) return 'top';
    if (isLast && followsDate()) return 'dated';
    const precedesId = !isLast && mostly(column + 1, ({ kind, stem }) => ID_KINDS.includes(kind) && !isYear(stem));
    return followsVariable || precedesId ? 'name' : 'content';
  };
  const ignoresPopularity = (): boolean =>
    separators[column + 1] === '#' ||
    separators.some((separator, later) => later > column && separator === '/' && sharesWord(rows, column, later));
  return { holds: holds(), isLast, ignoresPopularity };
}

/** Whether most URLs go on alike whatever their value, as in `/{user}/{repo}/issues`. */
function sharesWord(rows: Row[], column: number, later: number): boolean {
  let shared = 0;
  for (const [word, members] of groupBy(rows, (row) => cellOf(row, later))) {
    if (word.kind !== 'text' || members.length < SHARED_BY) continue;
    if (new Set(members.map((row) => cellOf(row, column))).size >= SHARED_BY) shared += members.length;
  }
  return shared > 0.6 * rows.length;
}
