import { groupBy, partition, sum } from '../collections';
import type { Place } from './place';
import { wordCount } from './shape';
import type { Part, Value } from './table';

/** The values that share a skeleton: one word, or a template such as `thread-#`. */
interface Name {
  skeleton: string;
  values: Value[];
  urls: number;
}

/** From this many names in a column, they are data and no longer routes that someone wrote. */
const CROWD = { top: 60, name: 50, content: 12, dated: 3 };
/** The same for names with too few URLs to show that they are routes, such as static pages. */
const CROWD_OF_RARE_NAMES = { top: 40, name: 20, content: 20, dated: 3 };
const CROWD_OF_FILES = 8;
/** A name stands out from a crowd with this many URLs or hits, if that is several times more than the crowd's best. */
const STANDOUT = { weight: 20, lead: 4, shareAtTop: 0.02 };

/** Tells the names of routes from the text that fills a variable. All the values have one extension. */
export function divideWords(values: Value[], place: Place): Part[] {
  const names = Array.from(
    groupBy(values, (value) => value.skeleton),
    ([skeleton, members]): Name => {
      return { skeleton, values: members, urls: sum(members, (value) => value.urls) };
    },
  );
  const isFile = values[0]?.extension !== '';
  const crowd = (limits: typeof CROWD): number => {
    const limit = isFile && place.holds !== 'top' ? Math.min(CROWD_OF_FILES, limits[place.holds]) : limits[place.holds];
    return Math.max(limit, place.minClusterSize);
  };

  const enough = place.wasOpen ? STANDOUT.weight : place.minClusterSize;
  const [common, rare] = partition(names, (name) => name.urls >= enough);
  const isMostlyRare = rare.length > 4 && sum(rare, (name) => name.urls) > sum(common, (name) => name.urls);
  const areRoutes = !isMostlyRare && names.length < crowd(CROWD) && !arePhrases(common, place, true);
  const [routes, rest] = areRoutes ? [common, rare] : separateStandouts(names, place);
  const parts = routes.map(({ values }): Part => ({ role: values.length > 1 ? 'typed' : 'literal', values }));

  const isOpen =
    place.wasOpen ||
    rest.length >= crowd(CROWD_OF_RARE_NAMES) ||
    (!areRoutes && !isMostlyRare && rest.length >= crowd(CROWD)) ||
    arePhrases(rest, place, false);
  if (!isOpen) return [...parts, { role: 'undecided', values: rest.flatMap((name) => name.values) }];

  // Among slugs at the top, a few single words are the static pages. Where hits have shown those, fewer are.
  const [words, phrases] = partition(rest, (name) => place.holds === 'top' && place.isLast && isSingleWord(name));
  const areFew = words.length < (routes.some(isSingleWord) ? CROWD.content : crowd(CROWD_OF_RARE_NAMES));
  const arePages =
    words.length > 0 && areFew && (words.length < phrases.length / 4 || arePhrases(phrases, place, false));
  if (arePages) for (const { values } of words) parts.push({ role: 'literal', values });
  return [...parts, ...divideByPrefix((arePages ? phrases : rest).flatMap((name) => name.values))];
}

const isSingleWord = ({ skeleton }: Name): boolean => /^[^\d#%_+-]+$/.test(skeleton);

/** Slugs show themselves in small numbers. Routes can have two words as well, so some places ask for three. */
function arePhrases(names: Name[], { holds, minClusterSize }: Place, areCommon: boolean): boolean {
  const length = holds === 'top' || (holds === 'name' && areCommon) ? 3 : 2;
  const phrases = sum(names, (name) => wordCount(name.skeleton) >= length);
  return names.length >= minClusterSize && phrases >= 2 && phrases > names.length / 2;
}

/** `/blog/archive` among slugs, or `/settings/…` among user names: the few that are far more common than the rest. */
function separateStandouts(names: Name[], { holds, likeTheRest }: Place): [Name[], Name[]] {
  // A popular article has many hits too, so hits count only for what could be the name of a page.
  const hitsCount = (name: Name): boolean =>
    holds !== 'dated' && (isSingleWord(name) || (holds === 'top' && wordCount(name.skeleton) <= 2));
  const weights = names.map((name) => {
    const hits = sum(name.values, (value) => value.hits);
    return hits > name.urls && hitsCount(name) ? hits : name.urls;
  });
  const sorted = Float64Array.from(weights).sort().reverse();
  let cutOff = Math.max(STANDOUT.weight, leadOverRest(sorted));
  if (holds === 'top') {
    const share = sum(weights, (weight) => weight) * STANDOUT.shareAtTop;
    cutOff = Math.min(cutOff, Math.max(STANDOUT.weight / 2, share, 10 * (sorted[sorted.length >> 1] ?? 0)));
  }
  if ((sorted[0] ?? 0) < cutOff) return [[], names];
  const isLikeTheRest = likeTheRest();
  return partition(names, (name, index) => (weights[index] as number) >= cutOff && !name.values.every(isLikeTheRest));
}

/** The lowest of the descending weights that has a wide gap below it, and few above it. */
function leadOverRest(sorted: Float64Array): number {
  for (let count = Math.min(CROWD.name, sorted.length >> 1); count > 0; count--) {
    const weight = sorted[count - 1] as number;
    if (weight >= STANDOUT.lead * (sorted[count] as number)) return weight;
  }
  return Number.POSITIVE_INFINITY;
}

/** `tag-{slug}` and `author-{slug}` are two routes, where nearly all other first words are far rarer. */
function divideByPrefix(values: Value[]): Part[] {
  const groups = groupBy(values, (value) => /^[A-Za-z]+[-_:.]/.exec(value.stem)?.[0] ?? '');
  const sizes = Float64Array.from(groups, ([prefix, members]) => (prefix ? members.length : 0));
  const lead = groups.size <= 3 ? 0 : leadOverRest(sizes.sort().reverse());
  const cutOff = Math.max(lead, 2 * STANDOUT.weight, values.length * STANDOUT.shareAtTop);
  const [prefixed, others] = partition(groups, ([prefix, members]) => prefix !== '' && members.length >= cutOff);
  if (prefixed.length === 0) return [{ role: 'open', values }];
  return [...prefixed.map(([, members]) => members), others.flatMap(([, members]) => members)].map((members) => {
    return { role: 'open', values: members };
  });
}
