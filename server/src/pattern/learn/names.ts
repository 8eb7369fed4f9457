import { groupBy, sum } from '../../text/collections';
import type { Value } from './table';

/** The values that share a skeleton: one word, or a template such as `thread-#`. */
export interface Name {
  skeleton: string;
  values: Value[];
  urls: number;
  hits: number;
}

export function namesOf(values: Value[]): Name[] {
  return Array.from(
    groupBy(values, (value) => value.skeleton),
    ([skeleton, members]) => ({
      skeleton,
      values: members,
      urls: sum(members, (value) => value.urls),
      hits: sum(members, (value) => value.hits),
    }),
  );
}

export function valuesOf(names: Name[]): Value[] {
  const values: Value[] = [];
  for (const name of names) for (const value of name.values) values.push(value);
  return values;
}

export const isSingleWord = ({ skeleton }: Name): boolean => /^[^\d#%_+-]+$/.test(skeleton);
