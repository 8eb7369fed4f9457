import { parseLeniently } from '../uri/parse';

export interface PatternGroup<Item> {
  /** For people, without the host: `/docs/v1/{page}`. */
  route: string;
  /** A regular expression for the path, query and fragment. */
  pattern: string;
  /** Absent for references that name none. */
  host?: string;
  items: Item[];
}

/** Groups items by the pattern of their URLs, host by host, the largest group first. Each item is in one group. */
export function groupByPattern<Item>(items: Iterable<Item>, urlOf: (item: Item) => string): PatternGroup<Item>[] {
  const groups = new Map<string, PatternGroup<Item>>();
  for (const item of items) {
    const { host, path } = parseLeniently(urlOf(item));
    const route = path.replace(/(?<=\/)\d+(?=\/|$)/g, '{id}');
    const pattern = route.replace(/\{id\}|[^\w/]/g, (text) => (text === '{id}' ? '[0-9]+' : `[\\${text}]`));
    const key = `${host} ${route}`;
    const group = groups.get(key) ?? { route, pattern, ...(host ? { host } : {}), items: [] };
    groups.set(key, group);
    group.items.push(item);
  }
  return [...groups.values()].sort((a, b) => b.items.length - a.items.length);
}
