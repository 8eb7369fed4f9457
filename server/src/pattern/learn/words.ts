import { partition, sum } from '../../text/collections';
import { isSingleWord, type Name, namesOf, valuesOf } from './names';
import type { Place } from './place';
import { wordCount } from './shape';
import { divideByPrefix, SIGNIFICANT, separateStandouts } from './standouts';
import type { Part, Value } from './table';

/** From this many names in a column, they are data and no longer routes that someone wrote. */
const CROWD = { top: 60, name: 50, content: 12, dated: 3 };
/** The same for names with too few URLs to show that they are routes, such as static pages. */
const CROWD_OF_RARE_NAMES = { top: 40, name: 20, content: 20, dated: 3 };
/** Pages and images in a folder are data sooner. Scripts and endpoints are not. */
const CROWD_OF_FILES = 8;
const NOT_A_FILE = /^$|^\.(?:aspx?|cfm|cgi|do|json|jsp|php)$/i;
const A_DOZEN = 12;

/** Tells the names of routes from the text that fills a variable. All the values have one extension. */
export function divideWords(values: Value[], place: Place): Part[] {
  const names = namesOf(values);
  const areFiles = place.holds !== 'top' && !NOT_A_FILE.test(values[0]?.extension ?? '');
  const isCrowd = ({ length }: Name[], limits: typeof CROWD): boolean =>
    length >= place.minClusterSize && (length >= limits[place.holds] || (areFiles && length >= CROWD_OF_FILES));

  const enough = place.wasOpen ? SIGNIFICANT : place.minClusterSize;
  const [common, rare] = partition(names, (name) => name.urls >= enough);
  const isMostlyRare = rare.length > 4 && sum(rare, (name) => name.urls) > sum(common, (name) => name.urls);
  const areRoutes = !isMostlyRare && !isCrowd(names, CROWD) && !arePhrases(common, place, place.holds === 'name');
  const [routes, rest] = areRoutes ? [common, rare] : separateStandouts(names, place);

  const areAllBusy = rest.length < A_DOZEN && rest.every((name) => name.hits >= SIGNIFICANT * name.urls);
  const isOpen =
    place.wasOpen ||
    isCrowd(rest, CROWD_OF_RARE_NAMES) ||
    (!areRoutes && !isMostlyRare && isCrowd(rest, CROWD)) ||
    arePhrases(rest, place, areAllBusy);
  if (!isOpen) return [...routes.map(asRoute), { role: 'undecided', values: valuesOf(rest) }];

  const [pages, data] = separatePages(rest, place, routes.some(isSingleWord));
  return [...routes.map(asRoute), ...pages.map(asRoute), ...divideByPrefix(valuesOf(data))];
}

const asRoute = ({ values }: Name): Part => ({ role: values.length > 1 ? 'typed' : 'literal', values });

/** Slugs show themselves in small numbers. Routes can have two words as well, so where those are likely it takes three. */
function arePhrases(names: Name[], { holds, minClusterSize }: Place, expectsRoutes: boolean): boolean {
  const length = holds === 'top' || expectsRoutes ? 3 : 2;
  const phrases = sum(names, (name) => wordCount(name.skeleton) >= length);
  return names.length >= minClusterSize && phrases >= 2 && phrases > names.length / 2;
}

/** Among slugs at the top, a few single words are the static pages. Where hits have shown some, fewer are left. */
function separatePages(names: Name[], place: Place, hasFoundSome: boolean): [Name[], Name[]] {
  if (place.holds !== 'top' || !place.isLast) return [[], names];
  const [words, others] = partition(names, isSingleWord);
  const areFew = words.length < (hasFoundSome ? A_DOZEN : CROWD_OF_RARE_NAMES.top);
  return areFew && (words.length < others.length / 4 || arePhrases(others, place, false))
    ? [words, others]
    : [[], names];
}
