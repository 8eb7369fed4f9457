// All routes that a file's paths can reach: those of its application, of the server that serves it, and of the config.
import type { RouteSource } from '../engine/config';
import type { Derivation } from '../files/file-tree';
import { contains, parentOf } from '../files/paths';
import { liesBelow } from '../routes/matching';
import { pathOfRoute, type Route, segmentsOf, type UnknownPaths } from '../routes/route';
import { type RouteTable, tableWith } from '../routes/route-table';
import { getOrAdd } from '../text/collections';
import { listedRoutes } from './application-lists';
import { isPart, knowsPages, knowsRequests, type Part } from './application-part';
import type { Context, Project, ProjectFinder } from './project';
import { isInOutput } from './supplied-later';

export interface Application {
  /** Absent where there is nothing but the config's `routes`. */
  readonly folder: string | undefined;
  /** Its own come first. */
  readonly parts: readonly Part[];
  /** Without the fallbacks. */
  readonly table: RouteTable;
  readonly fallbacks: readonly UnknownPaths[];
  readonly basePath: string;
  readonly routerBase: string;
}

export type Surroundings = Pick<Context, 'projects' | 'tree'>;

interface Key {
  readonly projects: ProjectFinder;
  readonly folder: string | undefined;
  readonly sources: readonly RouteSource[];
}

const keys = new WeakMap<ProjectFinder, Map<string, Key>>();

/** Nothing for a file that is in no application and has no `routes` in its config. */
export async function applicationOf(
  { path, routeSources }: Pick<Context['facts'], 'path' | 'routeSources'>,
  { projects, tree }: Surroundings,
): Promise<Application | undefined> {
  const around = await projects.around(parentOf(path), tree);
  const folder = around.find((project) => isPart(project) && contains(project.folder, path))?.folder;
  if (folder === undefined && routeSources.length === 0) return undefined;
  return applicationIn(folder, routeSources, { projects, tree });
}

export function applicationIn(
  folder: string | undefined,
  sources: readonly RouteSource[],
  { projects, tree }: Surroundings,
): Promise<Application> {
  const known = getOrAdd(keys, projects, () => new Map());
  return tree.derive(
    combine,
    getOrAdd(known, JSON.stringify([folder, sources]), () => ({ projects, folder, sources })),
  );
}

const combine: Derivation<Key, Application> = async (key, tree) => {
  const { projects, folder, sources } = key;
  const members = folder === undefined ? [] : await membersOf(folder, { projects, tree });
  const own = members.filter(isPart).filter((part) => part.folder === folder);
  const basePath = own.find((part) => part.basePath !== undefined)?.basePath ?? '/';
  const isBundled = own.some(({ knows }) => knows !== 'requests');
  const parts: Part[] = [];
  let all: Route[] = [];
  let routerBase: string | undefined;
  for (const member of members) {
    let routes = await projects.routesOf(member, tree);
    // A framework that is installed and declares no route says nothing.
    if (isPart(member) && routes.length > 0) {
      parts.push(member);
      const base = member.baseInCode && ((await member.baseInCode(tree)) ?? basePath);
      if (base) routes = withBase(base, routes);
      if (knowsPages(member)) routerBase ??= base ?? member.routerBase ?? member.basePath;
      // What a server serves of the build is known from the sources.
      const isBuild = ({ kind, source }: Route): boolean => kind === 'files' && isInOutput(folder ?? '', source.file);
      if (isBundled && member.knows === 'requests') routes = routes.filter((route) => !isBuild(route));
    }
    all.push(...routes);
  }
  // A site of documentation that lies beside a server does not take that server's paths.
  const served = new Set(all.filter(({ kind }) => kind === 'handler').map(pathOfRoute));
  if (!isBundled)
    all = all.filter((route) => route.kind !== 'built' || !served.has(pathOfRoute(route).replace(/(?<=.)\/$/, '')));
  if (parts.some(({ knows }) => knows === 'requests'))
    all = all.filter((route) => !leadsToOwnServer(route, all, folder ?? ''));
  for (const source of sources) all.push(...(await listedRoutes(source, tree)));
  // A host's rules lie among the public files.
  for (const { source } of all.filter(({ kind, segments }) => kind === 'files' && segments.length === 0)) {
    const hosts = (await projects.in(source.file, tree)).filter((each) => !members.includes(each) && !isPart(each));
    for (const host of hosts) all.push(...(await projects.routesOf(host, tree)));
  }
  const isFallback = (route: Route): route is UnknownPaths => 'cause' in route && route.isFallback === true;
  const table = tableWith(
    all.filter((route) => !isFallback(route)),
    key,
  );
  return { folder, parts, table, fallbacks: all.filter(isFallback), basePath, routerBase: routerBase ?? '' };
};

/** A host hands paths to a script, or a front end around the server's folder hands them on, and it has handlers for them. */
function leadsToOwnServer(route: Route, all: readonly Route[], folder: string): boolean {
  if (route.kind !== 'proxy' || (!route.runsScript && contains(folder, route.source.file))) return false;
  const prefix = route.segments.filter((segment) => typeof segment === 'string');
  return all.some((each) => isBelow(each, prefix) && each.segments.length > prefix.length);
}

/** Whether a server answers there. */
export function isBelow({ kind, segments }: Route, prefix: readonly string[]): boolean {
  return (
    (kind === 'handler' || (kind === 'files' && prefix.length > 0)) &&
    prefix.every((name, index) => segments[index] === name)
  );
}

export function withBase(base: string, routes: readonly Route[]): Route[] {
  return routes.map((route) => ({ ...route, segments: [...segmentsOf(base), ...route.segments] }));
}

async function membersOf(folder: string, surroundings: Surroundings): Promise<Project[]> {
  const { projects, tree } = surroundings;
  const own = await projects.in(folder, tree);
  const around = (await projects.around(folder, tree)).filter(isPart);
  const above = around.filter((part) => part.folder !== folder && contains(part.folder, folder));
  const hosts = above.filter(({ knows }) => knows === 'nothing');
  for (const part of own.filter(isPart).filter(knowsRequests)) {
    if ((await projects.routesOf(part, tree)).length > 0)
      return [...own, ...hosts, ...(await routersWithin(folder, above, surroundings))];
  }
  return [...own, ...hosts, ...(await serversWithFolder(({ source }) => contains(folder, source.file), surroundings))];
}

async function serversWithFolder(fits: (folder: Route) => boolean, surroundings: Surroundings): Promise<Part[]> {
  const serving: Part[] = [];
  for (const server of await serversOf(surroundings)) {
    const routes = await surroundings.projects.routesOf(server, surroundings.tree);
    if (routes.some((route) => route.kind === 'files' && fits(route))) serving.push(server);
  }
  return serving;
}

/**
 * For a file outside all applications: the one back end that has it among its static files, or that serves what it asks
 * for from a folder beside it.
 */
export async function applicationServing(
  path: string,
  asked: readonly string[],
  surroundings: Surroundings,
): Promise<Application | undefined> {
  const fits = ({ source: { file }, segments }: Route): boolean =>
    contains(file, path) || (parentOf(file) === parentOf(path) && segments.length > 0 && liesBelow(segments, asked));
  const [server, other] = await serversWithFolder(fits, surroundings);
  const application = server && !other ? await applicationIn(server.folder, [], surroundings) : undefined;
  // The table of an application that is known from its sources leaves out its build.
  return application?.table.folders.some(fits) ? application : undefined;
}

/** A front end among the sources of a server may have its `package.json` above that. */
async function routersWithin(
  folder: string,
  above: readonly Part[],
  { projects, tree }: Surroundings,
): Promise<Part[]> {
  const routers: Part[] = [];
  for (const part of above.filter(({ knows }) => knows === 'pages')) {
    const pages = (await projects.routesOf(part, tree)).filter(({ kind }) => kind === 'page');
    if (pages.length > 0 && pages.every(({ source }) => contains(folder, source.file))) routers.push(part);
  }
  return routers;
}

export async function hasApplications({ projects, tree }: Surroundings): Promise<boolean> {
  return (await projects.all(tree)).some((each) => isPart(each) && each.knows !== 'nothing');
}

/** The back ends of the whole workspace. */
export async function serversOf({ projects, tree }: Surroundings): Promise<Part[]> {
  return (await projects.all(tree)).filter(isPart).filter(({ knows }) => knows === 'requests');
}
