// The few routes that hide in a crowd of values.
import { groupBy, partition, sum } from '../../text/collections';
import { isSingleWord, type Name } from './names';
import type { Place } from './place';
import { wordCount } from './shape';
import type { Part, Value } from './table';

/** The URLs or hits that a name needs before their number means anything. */
export const SIGNIFICANT = 20;
/** Popularity falls off smoothly. A step this high from one name to the next separates routes from data. */
const LEAD = 4;
const MOST_STANDOUTS = 50;
/** At the top, a list from many sites has no such step, so a share of the whole is enough. */
const SHARE = 0.02;

/** `/blog/archive` among slugs, or `/settings/…` among user names; and the rest. */
export function separateStandouts(names: Name[], { holds, likeTheRest }: Place): [Name[], Name[]] {
  // A popular article has many hits too, so hits count only for what could be the name of a page.
  const couldBePage = (name: Name): boolean =>
    holds !== 'dated' && (isSingleWord(name) || (holds === 'top' && wordCount(name.skeleton) <= 2));
  const weights = names.map((name) => (name.hits > name.urls && couldBePage(name) ? name.hits : name.urls));
  const sorted = descending(weights);
  let cutOff = Math.max(SIGNIFICANT, leadOverRest(sorted));
  if (holds === 'top') {
    const share = SHARE * sum(weights, (weight) => weight);
    const median = sorted[sorted.length >> 1] ?? 1;
    cutOff = Math.min(cutOff, Math.max(share, 10 * median));
  }
  if ((sorted[0] ?? 0) < cutOff) return [[], names];
  const isLikeTheRest = likeTheRest();
  return partition(names, (name, index) => (weights[index] as number) >= cutOff && !name.values.every(isLikeTheRest));
}

/** `tag-{slug}` and `author-{slug}` are two routes, where nearly all other first words are far rarer. */
export function divideByPrefix(values: Value[]): Part[] {
  const groups = groupBy(values, (value) => /^[A-Za-z]+[-_:.]/.exec(value.stem)?.[0] ?? '');
  const sizes = Array.from(groups, ([prefix, members]) => (prefix ? members.length : 0));
  const lead = groups.size <= 3 ? 0 : leadOverRest(descending(sizes));
  const cutOff = Math.max(lead, 2 * SIGNIFICANT, SHARE * values.length);
  const [prefixed, others] = partition(groups, ([prefix, members]) => prefix !== '' && members.length >= cutOff);
  if (prefixed.length === 0) return [{ role: 'open', values }];
  const parts = [...prefixed.map(([, members]) => members), others.flatMap(([, members]) => members)];
  return parts.map((members) => ({ role: 'open', values: members }));
}

const descending = (weights: number[]): Float64Array => new Float64Array(weights).sort().reverse();

/** The lowest weight that has a high step below it, and few above it. */
function leadOverRest(sorted: Float64Array): number {
  for (let count = Math.min(MOST_STANDOUTS, sorted.length >> 1); count > 0; count--) {
    const weight = sorted[count - 1] as number;
    if (weight >= LEAD * (sorted[count] as number)) return weight;
  }
  return Number.POSITIVE_INFINITY;
}
