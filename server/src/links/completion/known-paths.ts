// The whole paths that a link may name where there are routes. A router, a client or a proxy may change how a path
// starts, so the resolver is asked how one route of each group must be written.
import { extensionOf, parentOf, relativePath, withoutExtension } from '../../files/paths';
import { filesUnder } from '../../files/repository';
import { Speller } from '../../files/speller';
import { pathOfRoute, type Route, type Segment, segmentsOf } from '../../routes/route';
import { groupBy } from '../../text/collections';
import { HOLE } from '../../text/decoded-text';
import { spellName } from '../../uri/spell';
import { applicationOf } from '../application-routes';
import { resolveAsFile } from '../file-links';
import type { Link } from '../link';
import type { Resolver } from '../resolver';
import { routesAround } from '../routes-around';

export interface KnownPath {
  /** As the link writes them. */
  readonly segments: readonly Segment[];
  readonly hasSlash: boolean;
  readonly file: string;
  readonly route: Route;
  /** It is the path of the file, and not of the route. */
  readonly isSource?: boolean;
}

/** A way to write a path: `head` takes the place of its first segments. */
interface Spelling {
  readonly head: readonly Segment[];
  readonly dropped: number;
}

const LONGEST_ADDED_PREFIX = 3;
const SAMPLES = 2;
/** A path that is not found is slow to judge. */
const MOST_MISSES = 100;

/** For a link that starts at the top. */
export async function servedPaths(link: Link, resolver: Resolver): Promise<KnownPath[]> {
  const { facts, tree } = resolver;
  const { projects } = resolver.links;
  const routes = await routesAround(resolver, link.use !== 'resource');
  const proxies = routes.filter(({ kind }) => kind === 'proxy');
  const heads = [[], ...proxies.map(({ segments }) => segments.filter((segment) => typeof segment === 'string'))];
  const spellings = heads.flatMap((head) =>
    Array.from({ length: LONGEST_ADDED_PREFIX + 1 }, (_, dropped): Spelling => ({ head, dropped })),
  );
  const spelled = (path: KnownPath, { head, dropped }: Spelling): KnownPath => ({
    ...path,
    segments: [...head, ...path.segments.slice(dropped)],
  });
  let misses = 0;
  // A component that is not known is taken to hand its path to the router.
  const application =
    link.use === 'page' && link.viaRouter !== false && (await applicationOf(facts, { projects, tree }));
  let lastGood: Spelling[] = application ? [{ head: [], dropped: segmentsOf(application.routerBase).length }] : [];
  const spellingOf = async (group: readonly KnownPath[]): Promise<Spelling | undefined> => {
    for (const sample of group.toSorted((a, b) => b.segments.length - a.segments.length).slice(0, SAMPLES)) {
      for (const spelling of new Set([...lastGood, ...spellings])) {
        if (spelling.dropped > sample.segments.length || misses > MOST_MISSES) continue;
        if (await leadsTo(spelled(sample, spelling), '/', link, resolver)) return spelling;
        misses++;
      }
    }
    return undefined;
  };

  const offered: KnownPath[][] = [];
  const paths = await pathsOf(routes, link, resolver);
  for (const group of groupBy(paths, ({ route, segments }) => `${route.kind} ${segments[0]}`).values()) {
    const spelling = await spellingOf(group);
    if (!spelling) continue;
    lastGood = [spelling];
    offered.push(group.map((path) => spelled(path, spelling)));
  }
  return offered.flat();
}

/** The routes and the files that suit what the link is for. */
async function pathsOf(routes: readonly Route[], { use }: Link, { tree }: Resolver): Promise<KnownPath[]> {
  const paths: KnownPath[] = [];
  const isSent = use === 'request' || use === 'form';
  for (const route of routes) {
    const { file } = route.source;
    if (route.kind === 'files' && !isSent) {
      const files = (await filesUnder(file, tree)).filter((each) => !route.except?.includes(extensionOf(each)));
      for (const each of files) {
        const segments = [...route.segments, ...segmentsOf(relativePath(file, each))];
        paths.push({ segments, hasSlash: false, file: each, route });
      }
    } else if (route.kind === 'built' && !isSent) {
      const path = pathOfRoute(route);
      const isPage = route.segments.at(-1)?.toString().endsWith('.html');
      if (use !== 'resource' || !isPage)
        paths.push({ segments: segmentsOf(path), hasSlash: path.endsWith('/'), file, route });
    } else if (route.kind === 'page' ? use !== 'request' && use !== 'resource' : route.kind === 'handler') {
      const isRefused = !isSent && route.kind === 'handler' && route.methods?.includes('GET') === false;
      if (!isRefused) paths.push({ segments: route.segments, hasSlash: false, file, route });
    }
  }
  return paths;
}

/** For a framework's own kind of link, which names a page by the end of its source's path. `lead` is `/` or nothing. */
export async function sourcePathsOfPages(link: Link, lead: string, resolver: Resolver): Promise<KnownPath[]> {
  const { facts, tree } = resolver;
  const routes = (await routesAround(resolver)).filter((route) => route.kind === 'built' && !route.isGenerated);
  const pages = Array.from(groupBy(routes, ({ source }) => source.file).values(), ([route]) => route);
  const sample = pages.find(({ source }) => source.file !== facts.path);
  for (const top of sample ? tree.upFrom(parentOf(sample.source.file)).toReversed() : []) {
    for (const naming of [(file: string) => file, withoutExtension]) {
      const pathOf = (route: Route): KnownPath => {
        const { file } = route.source;
        return { segments: segmentsOf(relativePath(top, naming(file))), hasSlash: false, file, route, isSource: true };
      };
      if (!(await leadsTo(pathOf(sample as Route), lead, link, resolver))) continue;
      return pages.map(pathOf).filter(({ segments }) => segments[0] !== '..');
    }
  }
  return [];
}

/** Nothing of the attempt is kept. */
async function leadsTo(path: KnownPath, lead: string, link: Link, resolver: Resolver): Promise<boolean> {
  const { links, facts, page, tree, isTemplate, base } = resolver;
  const names = path.segments.flatMap((segment) => {
    if (typeof segment === 'string') return spellName(segment, '');
    return segment.isOptional ? [] : `${segment.prefix ?? ''}${HOLE}${segment.suffix ?? ''}`;
  });
  const url = lead + names.join('/') + (path.hasSlash && names.length > 0 ? '/' : '');
  const method = 'methods' in path.route ? path.route.methods?.[0] : undefined;
  const attempt = { ...link, url, method, isComputed: link.isComputed || url.includes(HOLE) };
  const ownPath = (): string => facts.path;
  const context = { tree, projects: links.projects, speller: new Speller(), facts, ownPath, isTemplate, base };
  const resolution = await (page.resolve ?? resolveAsFile).call(page, attempt, context);
  if (resolution?.status !== 'found' || resolution.destination.file !== path.file) return false;
  const { via } = resolution;
  // The name of a source without its extension may happen to be the path of its page too.
  if (path.isSource) return !via || extensionOf(url) !== '';
  return !via || pathOfRoute(via.route) === pathOfRoute(path.route);
}
