// The back end that a proxy hands its paths to.
import { matchSegments } from '../routes/matching';
import { type Route, segmentsOf, type UnknownPaths } from '../routes/route';
import type { Part } from './application-part';
import { onlyServerOn } from './application-ports';
import { isBelow, type Surroundings, serversOf } from './application-routes';

/** The segments of a path that a proxy is mounted at, and what the other server gets in their place. */
export function crossingOf({ segments, forwardsTo }: UnknownPaths, path: readonly string[]) {
  const mount = path.slice(0, segments.filter((segment) => typeof segment === 'string' || !segment.isRest).length);
  return { mount, prefix: forwardsTo === undefined ? mount : segmentsOf(forwardsTo) };
}

/** Of several back ends with routes under the prefix, it is the one that listens on the proxy's port. */
export async function serverBehind({ port }: UnknownPaths, prefix: readonly string[], surroundings: Surroundings) {
  const only = await onlyServerBelow(prefix, surroundings);
  const named = only || !port ? undefined : await onlyServerOn(port, surroundings);
  const routes = named ? await surroundings.projects.routesOf(named, surroundings.tree) : [];
  return routes.some((route) => isBelow(route, prefix)) ? named : only;
}

/** Nothing unless exactly one back end of the workspace has routes under the prefix. */
export async function onlyServerBelow(
  prefix: readonly string[],
  { projects, tree }: Surroundings,
): Promise<Part | undefined> {
  // A Python package may be found from two of its folders, and its first route tells them to be one.
  const candidates = new Map<string, Part>();
  for (const server of await serversOf({ projects, tree })) {
    const routes = await projects.routesOf(server, tree);
    const route = routes.find((each) => isBelow(each, prefix));
    if (route) candidates.set(JSON.stringify(route.source), server);
    else if (routes.some((each) => mayHideRoutes(each, prefix))) return undefined;
  }
  return candidates.size === 1 ? [...candidates.values()][0] : undefined;
}

/** A back end whose routes are not known there may be a second one that has some. */
function mayHideRoutes(route: Route, prefix: readonly string[]): boolean {
  return (
    route.kind === 'unknown' && !route.isFallback && matchSegments(route.segments, [...prefix, 'any']) !== undefined
  );
}
