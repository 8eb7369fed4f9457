// A path that is one letter away from a route. That shows a fault even where a parameter or an unknown route may take it.
import { HOLE } from '../text/decoded-text';
import { editDistance } from '../text/edit-distance';
import { type Arguments, isArgument, matchSegments, textAt } from './matching';
import { type Route, segmentsOf } from './route';

/** Shorter names are often one letter apart by chance, unless they have the same letters, as `aip` and `api` have. */
const SHORTEST_NAME = 4;
const LONGEST_RHYME = 5;
/** Each is a letter away from another common name. */
// biome-ignore format: a list of names
const COMMON_NAMES = [
  'stats', 'status', 'states', 'chat', 'chats', 'chart', 'charts', 'blog', 'blogs', 'logs', 'form', 'auth', 'oauth',
  'forget-password',
];

/** A route that starts with a parameter, as `/:user` does, gets the misspelt first name of any other. */
export function withSlipsNoticed<Kind extends Route>(route: Kind): Kind {
  const isEndpoint = route.kind === 'page' || route.kind === 'handler';
  return isEndpoint && typeof route.segments[0] === 'object' ? { choices: [], ...route } : route;
}

/**
 * The path that was meant, where one wrong letter keeps the path from another route or from one of the taker's known
 * choices. Unless `taker` refuses most of its values, only a plain slip counts.
 */
export function meantInstead(
  path: readonly string[],
  taker: Route,
  taken: Arguments,
  routes: () => readonly Route[],
): string[] | undefined {
  const last = taken.at(-1);
  const isName = (written: string, index: number): boolean =>
    isArgument(index, taken) && !written.includes(HOLE) && /\p{L}/u.test(written);
  if (!last || !path.some(isName)) return undefined;
  const choices = 'choices' in taker ? taker.choices : undefined;
  // A route such as `/[...slug]` is meant to get any path, unless it is seen to refuse some.
  const takesAll =
    taker.kind === 'redirect' ? last.parameter.isRest : taker.segments.every((each) => typeof each === 'object');
  if (!choices && takesAll) return undefined;
  const isAlike = (written: string, name: string): boolean =>
    choices ? isSlip(written, name) && !isOtherStyle(written, name) : isPlainSlip(written, name);
  const chosen = (choices ?? []).map((choice) => [
    ...path.slice(0, last.start),
    ...segmentsOf(choice),
    ...path.slice(last.end),
  ]);
  const isLastWritten = !path.slice(last.start, last.end).join().includes(HOLE);
  if (isLastWritten && chosen.some((segments) => matchSegments(segments, path))) return undefined;
  const endpoints = routes().filter(({ kind }) => kind === 'page' || kind === 'handler');
  const shapes = [...endpoints.map(({ segments }) => segments), ...chosen];
  for (const [index, written] of path.entries()) {
    if (!isName(written, index)) continue;
    const name = shapes.map((shape) => textAt(index, shape, path)).find((each) => each && isAlike(written, each));
    if (name) return path.with(index, name);
  }
  return undefined;
}

/** Whether one wrong letter keeps the path from a route, in a name that none of the `others` has in that place. */
export function hasSlip(path: readonly string[], routes: readonly Route[], others: readonly Route[]): boolean {
  return path.some(
    (written, index) =>
      !written.includes(HOLE) &&
      others.every(({ segments }) => typeof segments[index] !== 'string') &&
      routes.some(({ segments }) => isSlip(written, textAt(index, segments, path) || '')),
  );
}

/** A plural, or another number, is as likely to be a page of its own. */
export function isSlip(written: string, name: string): boolean {
  const stemOf = (word: string): string => word.replace(/\d|s$/g, '');
  return (
    (written.length >= SHORTEST_NAME || (written.length > 2 && hasSameLetters(written, name))) &&
    Math.abs(written.length - name.length) < 2 &&
    stemOf(written) !== stemOf(name) &&
    editDistance(written, name) === 1
  );
}

export function hasSameLetters(written: string, name: string): boolean {
  return [...written].sort().join('') === [...name].sort().join('');
}

/** Two names of real routes are seldom this alike. Rhymes such as `test` and `text` are, and so is a name that goes on. */
export function isPlainSlip(written: string, name: string): boolean {
  const changed = [...written].filter((letter, at) => letter !== name[at]);
  const isRhyme = written.length === name.length && written.length <= LONGEST_RHYME && changed.length === 1;
  return (
    !isRhyme &&
    !isOtherStyle(written, name) &&
    !goesOn(written, name) &&
    !COMMON_NAMES.includes(written) &&
    isSlip(written, name)
  );
}

/** One server has `new-books` where another has `newbooks`, and the slug of `new_books.md` may be either. */
function isOtherStyle(written: string, name: string): boolean {
  return written.replace(/[-_]/g, '') === name.replace(/[-_]/g, '');
}

/** Whether one name is the other with more at its end. */
export function goesOn(written: string, name: string): boolean {
  return written.startsWith(name) || name.startsWith(written);
}

/** Whether such a slip, in one segment, is all that keeps a path from another. */
export function isSlipFor(path: readonly string[], meant: readonly string[]): boolean {
  const names = onlyDifference(path, meant);
  return names !== undefined && isPlainSlip(...names);
}

/** The written name and the other, where two paths of one length differ in just one of the segments that count. */
export function onlyDifference(
  path: readonly string[],
  meant: readonly string[],
  counts: (written: string) => boolean = () => true,
): [written: string, meant: string] | undefined {
  if (path.length !== meant.length) return undefined;
  const pairs = path.map((written, index): [string, string] => [written, meant[index] as string]);
  const [first, second] = pairs.filter(([written, name]) => written !== name && counts(written));
  return second ? undefined : first;
}
