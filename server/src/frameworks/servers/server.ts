// Finds the routers of a server in its modules, and hands each call on one to the framework that knows what it means.
import type { FileTree } from '../../files/file-tree';
import { parentOf, resolvePath } from '../../files/paths';
import { isInOutput } from '../../links/supplied-later';
import { ANYTHING, type Route, type Source, segmentsOf, unknownBelow, unknownFilesBelow } from '../../routes/route';
import type { Expression } from '../../syntax/expression';
import { getOrAdd } from '../../text/collections';
import { HOLE } from '../../text/decoded-text';
import { pathsReaching, unknownAt } from '../apps/path-tests';
import { textsWithSettings } from '../modules/environment';
import { Program } from '../modules/program';
import { type Search, type SourceFile, sourceFilesIn } from '../modules/source-files';
import type { Texts } from '../modules/texts';
import { beside, type Code, calledName, callsIn, type Foreign, type Value } from '../modules/value';
import { Handovers, USUAL_NAMES } from './handovers';
import { type Path, Router, routesOfRouters } from './router';

export interface ServerDialect extends Search {
  /** The qualified names of what makes an application, and a router. */
  readonly applications: readonly string[];
  readonly routers: readonly string[];
  /** Those of the routers that mount themselves on what they are given, as `Api(app)` and `api.init_app(app)` do. */
  readonly addOns?: readonly string[];
  /** The methods that `read` knows. */
  readonly methods: readonly string[];
  /** Those of them that declare a route whatever they are called on. */
  readonly sureMethods?: readonly string[];
  /** By the start of a package's name: where it adds routes to an application that it is given. */
  readonly extensions: Readonly<Record<string, readonly string[]>>;
  /** A sign that code rewrites paths, or changes the routes by hand. */
  readonly rerouting?: RegExp;
  /** A sign that such code only takes off the base path that the server is deployed under. */
  readonly setsBase?: RegExp;
  parse(path: string): Path[];
  /** What a module takes from the application without a call on a router. */
  unknownIn?(file: SourceFile): Route[];
  create?(router: Router, call: Code<'call'>, server: Server): Promise<void>;
  /** `receiver` is absent where it is not known what the method is called on. */
  read(call: Code<'call'>, router: Router, server: Server, receiver?: Foreign): Promise<void>;
}

const MOST_REROUTINGS = 200;
/** In characters: a few statements. */
const NEARBY = 250;
/** A script for the browser also has calls such as `api.get('/a')`. */
const RUNS_ON_SERVER = /['"]express|\b(?:app|router)\.\w+\(\s*['"`]\/|\(\s*_?req\w*\b[^()]{0,40},\s*res/;

export class Server {
  readonly program: Program;
  readonly texts: Texts;
  /** With what the project's `.env` files set. */
  readonly textsAsSet: Texts;
  private readonly routers = new Map<Expression, Router>();
  private readonly homes = new Set<SourceFile>();
  /** Gets the routes whose router is not known. */
  private readonly elsewhere = new Router(false);

  constructor(
    readonly folder: string,
    readonly dialect: ServerDialect,
    readonly tree: FileTree,
  ) {
    this.program = new Program(tree, [...dialect.applications, ...dialect.routers]);
    this.texts = this.program.texts;
    this.textsAsSet = textsWithSettings(this.program);
  }

  /** None if no application is made in the folder. */
  async routes(): Promise<Route[]> {
    const { dialect, program } = this;
    const files = new Set(await sourceFilesIn(this.folder, dialect, this.tree));
    await new Handovers(this, files).follow();
    for (const file of files) {
      for (const call of callsIn(file)) {
        if (file.isPython) await this.noteLentMethods(call);
        const { callee } = call.node;
        const isKnown =
          callee.kind === 'member' && (callee.name === undefined || dialect.methods.includes(callee.name));
        if (callee.kind !== 'member' || !isKnown || call.node.isNew || !mayDeclare(call)) continue;
        for (const receiver of await program.valuesOf(beside(call, callee.object))) {
          const router = await this.routerOf(receiver);
          if (router) await program.turns.forEach(call, () => dialect.read(call, router, this, receiver as Foreign));
          else if (mayBeRouter(receiver) || dialect.sureMethods?.includes(calledName(call)))
            await dialect.read(call, this.elsewhere, this);
        }
      }
      // A router that was reached through an import has its routes in the file that makes it.
      for (const each of this.homes) files.add(each);
    }
    const routes = routesOfRouters([...this.routers.values(), this.elsewhere], this.folder);
    if (routes.length === 0 && ![...files].some(({ syntax }) => syntax.gaveUp && dialect.isPython)) return routes;
    routes.push(...[...files].flatMap((file) => [...this.unknownBy(file), ...(dialect.unknownIn?.(file) ?? [])]));
    return routes.map((route) => (route.kind === 'unknown' ? { ...route, isOnServer: true } : route));
  }

  /** As in `@guarded(router.get, "/a")`, where another function calls the method. */
  private async noteLentMethods(call: Code<'call'>): Promise<void> {
    for (const argument of call.node.args) {
      if (argument.kind !== 'member' || !this.dialect.methods.includes(argument.name ?? '')) continue;
      for (const value of await this.program.valuesOf(beside(call, argument.object))) {
        const router = await this.routerOf(value);
        if (!router) continue;
        const source = call.file.sourceOf(call.node);
        const next = call.node.args.indexOf(argument) + 1;
        const texts = (await this.texts.ofArgument(call, next, 'path')) ?? [HOLE];
        for (const segments of this.pathsOf(texts, router, source))
          router.routes.push({ kind: 'unknown', segments, cause: 'another function declares the route', source });
      }
    }
  }

  private unknownBy(file: SourceFile): Route[] {
    const { rerouting, setsBase } = this.dialect;
    const { text, gaveUp } = file.syntax;
    if (gaveUp && (file.isPython || RUNS_ON_SERVER.test(text)))
      return [unknownBelow('/', 'a file is too large to be read', { file: file.path })];
    const signs = rerouting ? [...text.matchAll(new RegExp(rerouting, 'g'))] : [];
    return signs.slice(0, MOST_REROUTINGS).flatMap(({ index: start }) => {
      if (setsBase?.test(text.slice(Math.max(0, start - NEARBY), start + NEARBY))) return [];
      const source = file.sourceOf({ start, end: start });
      return pathsReaching(start, file.syntax).map((path) =>
        unknownAt(path, 'code changes how paths are routed', source),
      );
    });
  }

  async routerOf(value: Value): Promise<Router | undefined> {
    if (value.kind !== 'foreign') return undefined;
    const { applications, routers } = this.dialect;
    // One router may make another, as in `Api().namespace()`.
    const maker = [...applications, ...routers].findLast((each) => value.name.startsWith(`${each}()`));
    const call = maker === undefined ? undefined : value.calls[maker.split('()').length - 1];
    if (maker === undefined || !call) return undefined;
    const chain = value.name.slice(maker.length).split('()');
    // Methods give their router back, and `app.router` is the application's own.
    if (!chain.every((step) => ['', 'router', 'disable', 'set', ...this.dialect.methods].includes(step.slice(1))))
      return undefined;
    const isNew = !this.routers.has(call.node);
    const router = getOrAdd(this.routers, call.node, () => new Router(applications.includes(maker), maker));
    this.homes.add(call.file);
    if (isNew) await this.program.turns.outside(() => this.dialect.create?.(router, call, this));
    return router;
  }

  /** Where a text is computed, all that fits its known start and end becomes unknown, and no path is given for it. */
  pathsOf(texts: readonly string[], router: Router, source: Source): Path[] {
    return texts.flatMap((text) => {
      const hole = text.indexOf(HOLE);
      if (hole < 0) return this.dialect.parse(text);
      const starts = this.dialect.parse(text.slice(0, text.lastIndexOf('/', hole) + 1));
      const end = namesAfterHoles(text);
      const prefix = /\/([\w-]+)$/.exec(text.slice(0, hole))?.[1];
      const rest = [
        ...(prefix ? [{ name: '', prefix: prefix.slice(0, -1) }] : []),
        ...(end.length > 0 ? [ANYTHING, ...end] : []),
      ];
      for (const start of starts)
        router.routes.push(unknownBelow([...start, ...rest], 'the path of a route is computed', source));
      return [];
    });
  }

  setPrefixes(router: Router, texts: readonly string[] | undefined, source: Source): void {
    // Without a known prefix its routes lie at the top, where they may be wrong, so the end of the text narrows nothing.
    const starts = (texts ?? []).map((text) => text.slice(0, text.indexOf(HOLE) + 1) || text);
    const paths = this.pathsOf(starts, router, source);
    if (paths.length > 0) router.prefixes = paths;
  }

  /** `written` names a folder of static files, from the folder in which the server is run. */
  async serveFiles(router: Router, path: Path, written: string, source: Source, name?: string): Promise<void> {
    const starts = [this.folder, parentOf(source.file), parentOf(this.folder)];
    // A computed start is most often the server's own folder, and the named folder being there bears that out.
    const end = written.startsWith(`${HOLE}/`) ? written.slice(2) : written;
    const candidates = end.includes(HOLE) ? [] : starts.map((start) => resolvePath(start, end));
    const found = await this.tree.first(candidates, 'folder');
    const isBuild = candidates[0] !== undefined && isInOutput(this.folder, candidates[0]);
    const file = found ?? (end === written || isBuild ? candidates[0] : undefined);
    // Only Express passes on a request for a file that is not there.
    const keepsItsPaths = this.dialect.isPython && path.length > 0;
    if (file !== undefined)
      router.routes.push({ kind: 'files', segments: path, source: { file }, keepsItsPaths, name });
    if (found !== undefined || isBuild) return;
    const cause = 'its folder of static files is not in the sources';
    router.routes.push({ ...unknownFilesBelow(path, cause, source), isUnlikeKnown: true });
    if (path.length > 0)
      router.routes.push({ ...unknownBelow(path, cause, source), isForReaders: true, isUnlikeKnown: true });
  }
}

function mayBeRouter(value: Value): boolean {
  return value.kind === 'unknown' || (value.kind === 'foreign' && USUAL_NAMES.includes(value.name));
}

/** The plain segments that follow the last hole's own. */
function namesAfterHoles(text: string): string[] {
  return segmentsOf(/^[^/{(]*((?:\/[\w.-]+)+)(?:\/|$)/.exec(text.slice(text.lastIndexOf(HOLE)))?.[1] ?? '');
}

/** `map.get(key)` is far more common than a route, and not worth following. */
function mayDeclare(call: Code<'call'>): boolean {
  const { args, callee, parent, use } = call.node;
  if (calledName(call) !== 'get') return true;
  if (call.file.isPython) return parent?.kind === 'function' || parent?.kind === 'call' || use === 'return';
  return args.length > 1 || (callee.kind === 'member' && callee.object.kind !== 'member' && args[0]?.kind !== 'string');
}
