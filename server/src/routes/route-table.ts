// All that a project answers. Frameworks declare routes, and this is the one place that matches a path against them.
import { isSameData, Signal } from '../files/cells';
import type { FileTree } from '../files/file-tree';
import { extensionOf, joinPath } from '../files/paths';
import { getOrAdd } from '../text/collections';
import { HOLE } from '../text/decoded-text';
import {
  type Arguments,
  bySpecificity,
  isArgument,
  isMeantFor,
  liesBelow,
  matchSegments,
  mayBe,
  mayBeInAnyCase,
  startsAnywhere,
} from './matching';
import type { Endpoint, Route, Source, StaticFolder, UnknownPaths } from './route';
import { segmentsOf } from './route';
import { RouteIndex } from './route-index';
import { type Destination, serve, WEB_SERVER } from './static-files';

export interface RouteRequest {
  /** No router in the browser sees it. */
  readonly isForServer?: boolean | undefined;
  /** No server sees it. */
  readonly staysInBrowser?: boolean | undefined;
  /** Decoded, from the top of the host, and with `HOLE` for each character of a hole. */
  readonly path: string;
  /** The proxy that has handed it on. A server in the front end's own folder has that among its routes. */
  readonly cameThrough?: Source | undefined;
  /** Absent where the code does not show it. */
  readonly method?: string | undefined;
  /** A picture or a script is asked for, so a page that takes any name is no answer. */
  readonly wantsFile?: boolean | undefined;
  /** A reader goes there, so a page is a better answer than a handler. */
  readonly wantsPage?: boolean | undefined;
  /** A program or a form asks, so a page that takes any path is no answer below the prefix of a handler. */
  readonly wantsHandler?: boolean | undefined;
}

export type RouteMatch =
  /** A static folder gives the `destination` in it. */
  | {
      readonly status: 'found';
      readonly route: Route;
      readonly arguments?: Arguments;
      readonly destination?: Destination;
    }
  /** `path` is what should have been written. */
  | { readonly status: 'case' | 'unicode'; readonly route: Route; readonly path: string }
  | { readonly status: 'wrong-method'; readonly route: Route; readonly methods: readonly string[] }
  | { readonly status: 'unknown'; readonly route: UnknownPaths }
  | { readonly status: 'missing' };

/** Servers answer these for any route, or for any that has `GET`. */
const IMPLIED_METHODS: Readonly<Record<string, string | undefined>> = { HEAD: 'GET', OPTIONS: undefined };

/** The table that each owner was given last. */
const latest = new WeakMap<object, RouteTable>();

/**
 * The table of an owner whose routes are now these. While its frame stays, it is the same table as before, and only the
 * readers that a changed route concerns hear of the change.
 */
export function tableWith(routes: readonly Route[], owner: object): RouteTable {
  const [earlier, frame] = [latest.get(owner), frameOf(routes)];
  const table = earlier && isSameData(earlier.frame, frame) ? earlier : new RouteTable(frame);
  latest.set(owner, table);
  table.take(routes);
  return table;
}

/** What bears on the answer for any path. */
interface Frame {
  readonly folders: readonly StaticFolder[];
  /** The most specific come first. */
  readonly unknown: readonly UnknownPaths[];
  /** The first names of the handlers' paths. */
  readonly handlerNames: ReadonlySet<string | undefined>;
}

function frameOf(routes: readonly Route[]): Frame {
  const firsts = routes.filter(({ kind }) => kind === 'handler').map(({ segments }) => segments[0]);
  return {
    folders: routes.filter((route) => route.kind === 'files'),
    unknown: routes.filter((route) => 'cause' in route).sort((a, b) => bySpecificity(a.segments, b.segments)),
    handlerNames: new Set(firsts.filter((first) => typeof first !== 'object').sort()),
  };
}

export class RouteTable {
  private all: readonly Route[] = [];
  private index = new RouteIndex([]);
  private readonly readersOfAll = new Signal();
  private readonly readersByPath = new Map<string, Signal>();

  constructor(readonly frame: Frame) {}

  get folders(): Frame['folders'] {
    return this.frame.folders;
  }

  get unknown(): Frame['unknown'] {
    return this.frame.unknown;
  }

  /** The reader then depends on every one of them. Prefer `match`. */
  routes({ reader }: FileTree): readonly Route[] {
    this.readersOfAll.add(reader);
    return this.all;
  }

  /** They must have the table's frame. */
  take(routes: readonly Route[]): void {
    const changed = differing(this.all, routes);
    this.all = routes;
    if (changed.length === 0) return;
    this.index = new RouteIndex(routes);
    this.readersOfAll.fire();
    if (this.readersByPath.size === 0) return;
    const indexOfChanged = new RouteIndex(changed);
    for (const [path, readers] of this.readersByPath) {
      if (!indexOfChanged.mayAnswer(segmentsOf(path))) continue;
      this.readersByPath.delete(path);
      readers.fire();
    }
  }

  async match(request: RouteRequest, tree: FileTree): Promise<RouteMatch> {
    const { path } = request;
    if (tree.reader) getOrAdd(this.readersByPath, path, () => new Signal()).add(tree.reader);
    const segments = segmentsOf(path);
    const exact = this.matchExactly(segments);
    if (exact?.status === 'found' && exact.route.kind === 'built') return exact;
    const file = await this.matchFile(segments, path.endsWith('/'), tree);
    if (file?.status === 'found') return file;
    const pattern = this.matchPattern(segments, request);
    if (pattern?.status === 'found') return pattern;
    if (exact?.status === 'found') return exact;
    const unknown = this.unknownFor(request, segments);
    return unknown ? { status: 'unknown', route: unknown } : (pattern ?? exact ?? file ?? { status: 'missing' });
  }

  /** The most specific of the unknown paths that may get a request, whose path has these segments. */
  unknownFor(
    request: RouteRequest,
    segments: readonly string[],
    counts = (_paths: UnknownPaths): boolean => true,
  ): UnknownPaths | undefined {
    const isKept = this.folders.some((folder) => folder.keepsItsPaths && liesBelow(folder.segments, segments));
    const mayTake = (route: UnknownPaths): boolean => !(isKept && startsAnywhere(route.segments));
    return this.unknown.find(
      (route) => counts(route) && mayGet(route, request) && mayTake(route) && isMeantFor(route.segments, segments),
    );
  }

  private matchExactly(segments: readonly string[]): RouteMatch | undefined {
    const path = segments.join('/');
    if (path.includes(HOLE)) {
      const route = this.index.firstExactFitting(segments);
      return route && { status: 'found', route };
    }
    let nearly: RouteMatch | undefined;
    for (const [route, ending] of this.index.exactNear(segments)) {
      const declared = route.segments.join('/');
      if (declared === path + ending) return { status: 'found', route };
      const status = declared.normalize() === (path + ending).normalize() ? 'unicode' : 'case';
      nearly ??= { status, route, path: `/${declared.slice(0, declared.length - ending.length)}` };
    }
    return nearly;
  }

  private async matchFile(segments: string[], isFolder: boolean, tree: FileTree): Promise<RouteMatch | undefined> {
    let nearly: RouteMatch | undefined;
    for (const route of this.folders) {
      const rest = segments.slice(route.segments.length);
      const mount = segments.slice(0, route.segments.length);
      if (!matchSegments(route.segments, mount) || rest.some((segment) => segment.includes(HOLE))) continue;
      const match = await serve(joinPath(route.source.file, rest.join('/')), isFolder, WEB_SERVER, tree);
      if (!('destination' in match) || match.destination.kind === 'folder') continue;
      const { status, destination } = match;
      if (route.except?.includes(extensionOf(destination.file))) continue;
      if (status === 'found') return { status, route, destination };
      const stored = destination.named.slice(route.source.file.length);
      nearly ??= { status, route, path: mount.map((segment) => `/${segment}`).join('') + stored };
    }
    return nearly;
  }

  private matchPattern(
    segments: readonly string[],
    { method, wantsFile, wantsPage, wantsHandler }: RouteRequest,
  ): RouteMatch | undefined {
    const refusing: Endpoint[] = [];
    let loosely: RouteMatch | undefined;
    const isForHandler = wantsHandler && this.frame.handlerNames.has(segments[0]);
    for (const route of this.index.patternsNear(segments)) {
      if (isForHandler && route.kind === 'page' && route.segments.every((each) => typeof each === 'object')) continue;
      if (wantsFile && route.kind === 'page' && takesAnyName(route)) continue;
      const isEndpoint = route.kind !== 'redirect';
      const taken = matchSegments(route.segments, segments, isEndpoint && route.ignoresCase ? mayBeInAnyCase : mayBe);
      if (!taken) continue;
      if (isEndpoint && !accepts(route, method)) {
        refusing.push(route);
        continue;
      }
      const found = { status: 'found', route, arguments: taken } as const;
      if (holesAreArguments(segments, taken) && !(wantsPage && route.kind === 'handler')) return found;
      loosely ??= found;
    }
    if (loosely) return loosely;
    const [route] = refusing;
    return (
      route && { status: 'wrong-method', route, methods: [...new Set(refusing.flatMap((each) => each.methods ?? []))] }
    );
  }
}

/** What is left of two lists without the start and the end that they share. */
function differing(before: readonly Route[], after: readonly Route[]): Route[] {
  const shortest = Math.min(before.length, after.length);
  let [start, fromEnd] = [0, 0];
  while (start < shortest && isSameData(before[start], after[start])) start++;
  while (start + fromEnd < shortest && isSameData(before.at(-1 - fromEnd), after.at(-1 - fromEnd))) fromEnd++;
  return [before, after].flatMap((routes) => routes.slice(start, routes.length - fromEnd));
}

export function mayGet(paths: UnknownPaths, request: RouteRequest): boolean {
  const { kind, source, isForRequests, isForReaders, isInBrowser, isOnServer } = paths;
  if ((isOnServer && request.staysInBrowser) || (isForReaders && request.wantsHandler)) return false;
  if (kind === 'proxy' && source.file === request.cameThrough?.file) return false;
  if (isInBrowser) return !request.wantsFile && !request.isForServer;
  return !(isForRequests && (request.wantsPage || request.wantsFile));
}

function takesAnyName({ segments }: Route): boolean {
  const last = segments.at(-1);
  return typeof last === 'object' && !last.suffix;
}

/** A hole may be `new` in `/loaves/new`, but is far more likely meant for `/loaves/:id`. */
function holesAreArguments(path: readonly string[], taken: Arguments): boolean {
  return path.every((segment, index) => !segment.startsWith(HOLE) || isArgument(index, taken));
}

function accepts({ methods }: Endpoint, method: string | undefined): boolean {
  if (!methods || method === undefined || methods.includes(method)) return true;
  return Object.hasOwn(IMPLIED_METHODS, method) && methods.includes(IMPLIED_METHODS[method] ?? (methods[0] as string));
}
