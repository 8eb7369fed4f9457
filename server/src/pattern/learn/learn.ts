import { compareText, getOrAdd, sum } from '../collections';
import { separatorsOf, splitTarget } from '../structure';
import { Clusterer } from './cluster';
import { type Description, describeCluster } from './describe';
import { newValue, Table, type Value } from './table';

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
  const routes = new Map<string, Route<Member>>();
  const clusterer = new Clusterer(minClusterSize);
  for (const { table, members: all } of tabulate(samples)) {
    for (const cluster of clusterer.cluster(table)) {
      const members = cluster.rows.map((row) => all[row] as Member);
      const route = { ...describeCluster(cluster), members, hits: sum(members, (member) => member.hits) };
      const twin = routes.get(route.pattern);
      routes.set(route.pattern, twin ? joinRoutes(twin, route) : route);
    }
  }
  return [...routes.values()].sort((a, b) => b.members.length - a.members.length || compareText(a.pattern, b.pattern));
}

/** A table for each structure. The largest come first, because what they show helps with the small ones. */
function tabulate<Member extends Sample>(samples: Iterable<Member>): { table: Table; members: Member[] }[] {
  const values = new Map<string, Value>();
  const drafts = new Map<string, { columns: Value[][]; members: Member[] }>();
  for (const sample of samples) {
    const { structure, pieces } = splitTarget(sample.target, true);
    const { columns, members } = getOrAdd(drafts, structure, () => ({ columns: pieces.map(() => []), members: [] }));
    members.push(sample);
    for (let column = 0; column < pieces.length; column++) {
      columns[column]?.push(getOrAdd(values, pieces[column] as string, newValue));
    }
  }
  return [...drafts]
    .sort(([a, x], [b, y]) => y.members.length - x.members.length || compareText(a, b))
    .map(([structure, { columns, members }]) => {
      const hits = members.map((member) => member.hits);
      return {
        table: new Table(
          separatorsOf(structure),
          columns,
          hits,
          members.map((_, row) => row),
        ),
        members,
      };
    });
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
