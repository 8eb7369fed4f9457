import { compareText, getOrAdd, sum } from '../collections';
import { separatorsOf, splitTarget } from '../structure';
import { Clusterer } from './cluster';
import type { Row } from './column';
import { type Description, describeCluster } from './describe';
import { type Shape, shapeOf } from './shape';

export const DEFAULT_MIN_CLUSTER_SIZE = 3;

/** A distinct path, query and fragment, and how often it was seen. */
export interface Sample {
  target: string;
  hits: number;
}

export interface Route<Member> extends Description {
  members: Member[];
  hits: number;
}

/** The routes behind the samples, those with the most URLs first. Each sample is in one route. */
export function learnRoutes<Member extends Sample>(samples: Iterable<Member>, minClusterSize: number): Route<Member>[] {
  const shapes = new Map<string, Shape>();
  const cachedShape = (text: string): Shape => getOrAdd(shapes, text, () => shapeOf(text));
  const tables = new Map<string, (Row & { sample: Member })[]>();
  for (const sample of samples) {
    const { structure, pieces } = splitTarget(sample.target, true);
    getOrAdd(tables, structure, () => []).push({ cells: pieces.map(cachedShape), hits: sample.hits, sample });
  }

  const routes = new Map<string, Route<Member>>();
  const clusterer = new Clusterer(minClusterSize);
  // The largest go first, because what they show helps with the small ones.
  const bySize = [...tables].sort(([a, x], [b, y]) => y.length - x.length || compareText(a, b));
  for (const [structure, table] of bySize) {
    const separators = separatorsOf(structure);
    for (const found of clusterer.cluster(table, separators)) {
      const rows = found as typeof table;
      const description = describeCluster(rows, separators);
      const route = { ...description, members: rows.map((row) => row.sample), hits: sum(rows, (row) => row.hits) };
      const twin = routes.get(route.pattern);
      routes.set(route.pattern, twin ? joinRoutes(twin, route) : route);
    }
  }
  return [...routes.values()].sort((a, b) => b.members.length - a.members.length || compareText(a.pattern, b.pattern));
}

/** Clusters that were told apart can still come out as one pattern. */
function joinRoutes<Member>(a: Route<Member>, b: Route<Member>): Route<Member> {
  return {
    pattern: a.pattern,
    route: compareText(a.route, b.route) < 0 ? a.route : b.route,
    isLoose: a.isLoose || b.isLoose,
    members: a.members.concat(b.members),
    hits: a.hits + b.hits,
  };
}
