import { groupBy, partition, sum } from '../collections';
import { spacesOf } from '../spaces';
import { matchesUnits } from '../units';
import type { Part, Place, Value } from './column';
import { generalize } from './generalize';
import type { Kind, Shape } from './shape';
import { divideWords } from './words';

const RANDOM_KINDS: readonly Kind[] = ['hash', 'token', 'code'];
/** How many values can look like another kind by chance, such as the slug `1984`. */
const STRAYS = { count: 4, share: 0.015, maxShare: 0.125 };

/** Divides the values at one place into the parts that belong to different routes. */
export function divideValues(values: Value[], place: Place): Part[] {
  const families = groupBy(values, ({ shape }) => (/^[@~]./.test(shape.stem) ? shape.stem[0] : '') + shape.extension);
  const parts = [...families].flatMap(([family, members]): Part[] => {
    if (/^[@~]/.test(family)) return [{ role: 'open', values: members }];
    return absorbStrays(divideFamily(members, place));
  });
  // At the top, `robots.txt` is a file. Further down, `Node.js` can be a title.
  return families.size === 1 || place.holds === 'top' ? parts : absorbStrays(parts);
}

function divideFamily(values: Value[], place: Place): Part[] {
  const [random, others] = separateFixedWidthIds(values);
  // Among countries or other abbreviations, `de` is not a language.
  const shortWords = sum(others, ({ shape }) => shape.kind === 'text' && shape.stem.length === 2);
  const hasLocales = shortWords < 3 || shortWords < sum(others, ({ shape }) => shape.kind === 'locale');
  const [words, typed] = partition(
    others,
    ({ shape }) => shape.kind === 'text' || (shape.kind === 'locale' && !hasLocales),
  );
  const groups = [
    random,
    ...groupBy(typed, ({ shape }) => (shape.kind === 'numbers' ? shape.skeleton : shape.kind)).values(),
  ];
  return [...groups.map((members): Part => ({ role: 'typed', values: members })), ...divideWords(words, place)].filter(
    (part) => part.values.length > 0,
  );
}

/** Random ids of one length stay together, though some of them happen to be all digits or to read like words. */
function separateFixedWidthIds(values: Value[]): [Value[], Value[]] {
  const isRandom = ({ kind }: Shape): boolean => RANDOM_KINDS.includes(kind);
  const isJumble = ({ kind, stem }: Shape): boolean =>
    kind === 'text' && /^(?=.*[a-z])(?=.*[\dA-Z].)[\da-zA-Z]+$|^[a-z]+\d$/.test(stem);
  const mixed = values.map((value) => value.shape).filter((shape) => isRandom(shape) || isJumble(shape));
  const ids = [...groupBy(mixed, (shape) => shape.stem.length).values()].find(
    (same) => same.length > 0.8 * mixed.length,
  );
  if (!ids || (sum(ids, isRandom) < 2 && new Set(ids.map((shape) => shape.skeleton)).size < 10)) return [[], values];

  const stems = ids.map((shape) => shape.stem);
  const length = stems[0]?.length ?? 0;
  const alphabet = [{ spaces: spacesOf(stems), length }];
  const isHex = stems.every((stem) => HEX.test(stem));
  // Letters alone are a word, such as `settings`, unless so many ids make that likely.
  const expectsLetters = isHex || ids.length * (26 / 62) ** length > 0.01 || !stems.some((stem) => /[A-Z]/.test(stem));
  return partition(values, ({ shape: { stem } }) => {
    if (stem.length !== length) return false;
    return isHex ? HEX.test(stem) : matchesUnits(alphabet, stem, false) && (expectsLetters || /[^a-z]/.test(stem));
  });
}

const HEX = /^[\da-f]+$/i;

/** Moves small parts into the largest, where its pattern covers them anyway. */
function absorbStrays(parts: Part[]): Part[] {
  if (parts.length < 2) return parts;
  const [variables] = partition(parts, ({ role }) => role === 'open' || role === 'typed');
  const largest = Math.max(0, ...variables.map((part) => part.values.length));
  const [host, rival] = variables.filter((part) => part.values.length === largest);
  if (!host || rival) return parts;
  const limit = Math.min(STRAYS.count + STRAYS.share * largest, STRAYS.maxShare * largest);
  const small = parts.filter((part) => part.role !== 'literal' && part.values.length <= limit);
  if (small.length === 0) return parts;

  const units = generalize(host.values.map((value) => value.shape)).flatMap((field) => field.units);
  const strays = new Set(
    small.filter((part) => part.values.every(({ shape }) => matchesUnits(units, shape.text, false))),
  );
  const values = [host, ...strays].flatMap((part) => part.values);
  return parts.filter((part) => !strays.has(part)).map((part) => (part === host ? { role: host.role, values } : part));
}
