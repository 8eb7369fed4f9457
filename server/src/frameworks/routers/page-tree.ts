// What React Router and Vue Router share: a tree of pages, whose paths go on from those of their parents.

import type { FileTree } from '../../files/file-tree';
import { childOf } from '../../files/paths';
import { ANYTHING, type Route, type Segment, type Source, unknownBelow } from '../../routes/route';
import { withSlipsNoticed } from '../../routes/slips';
import { colonSegments } from '../../routes/templates';
import { HOLE } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { Program } from '../modules/program';
import type { Texts } from '../modules/texts';
import { type Code, isCode, sourceOf, sourceText, type Value } from '../modules/value';
import { packagesOf } from '../project-files';

export type Path = readonly Segment[];

/** A last route that shows an error, or that sends the reader somewhere else. */
const SHOWS_NOT_FOUND = anyOf(
  [
    /404|not.?found|no.?match|no.?page|nothing here/, // what it says
    /missing|unknown|error|fallback.?(?:route|page)/, // what its component is called
    /redirect|\bNavigate\b/,
  ],
  'i',
);
/** The first page of an application, which a last route shows in the place of an error. */
const SHOWS_START = /(?:component\s*:\s*|<)(?:Home|Landing|Log[iI]n|Sign[iI]n)(?:Page|View|Screen)?\b/;
/** Packages with a router of their own, which a part of an application may use instead. */
const OTHER_ROUTERS = ['framework7', 'wouter', '@reach/router', '@tanstack/react-router', '@tanstack/vue-router'];
const DEEPEST_PAGE = 16;
const MOST_ROUTES = 20_000;

/** The routes of a router in the browser, without its base. */
export interface RouterPages {
  readonly routes: readonly Route[];
  readonly base: string | undefined;
}

export class PageTree {
  readonly program: Program;
  readonly texts: Texts;
  readonly routes: Route[] = [];
  base: string | undefined;
  /** Where a path that starts with `/` starts. For a list within a page, that is the page's own path. */
  protected root: Path = [];
  protected readonly isInBrowser: boolean = true;

  constructor(
    tree: FileTree,
    private readonly hasDashesInNames: boolean,
  ) {
    this.program = new Program(tree);
    this.texts = this.program.texts;
  }

  get pages(): RouterPages {
    return { routes: this.routes, base: this.base };
  }

  setBase(texts: readonly string[] | undefined): void {
    const [base, other] = texts ?? [];
    if (base?.startsWith('/') && !base.includes(HOLE) && other === undefined) this.base = base;
  }

  addUnknown(path: Path, cause: string, source: Source): void {
    this.routes.push({ ...unknownBelow(path, cause, source), isInBrowser: this.isInBrowser });
  }

  async addOtherRouters(folder: string): Promise<void> {
    const manifest = await packagesOf(folder, this.program.tree);
    for (const name of OTHER_ROUTERS.filter((each) => manifest?.uses.has(each)))
      this.addUnknown([], `${name} has routes of its own`, { file: childOf(folder, 'package.json') });
  }

  /** Where a text is computed, all below its known start becomes unknown, and no path is given for it. */
  pathsOf(texts: readonly string[], parent: Path, source: Source): Path[] {
    if (parent.length > DEEPEST_PAGE || this.routes.length > MOST_ROUTES) return [];
    return texts.flatMap((written) => {
      // A router matches no query, though people write one.
      const text = written.replace(/\?\w+=.*/, '');
      const hole = text.indexOf(HOLE);
      const known = hole < 0 ? text : text.slice(0, text.lastIndexOf('/', hole) + 1);
      const start = text.startsWith('/') ? this.root : parent.filter((segment) => segment !== ANYTHING);
      const path = [...start, ...colonSegments(known, this.hasDashesInNames)];
      if (hole >= 0) this.addUnknown(path, 'the path of a route is computed', source);
      return hole < 0 ? [path] : [];
    });
  }

  addPage(segments: Path, source: Source): void {
    this.routes.push(withSlipsNoticed({ kind: 'page', segments, source, ignoresCase: true }));
  }

  /** A last route that shows the first page is how that page is reached, under either of its usual paths. */
  addStartPage(source: Source): void {
    for (const path of [[], ['home']]) this.addPage(path, source);
  }

  /** Hands on each object of a list of routes. `at` is where the list is named. */
  async eachObject(
    values: readonly Value[],
    parent: Path,
    at: Code,
    read: (route: Code) => Promise<void>,
  ): Promise<void> {
    for (const value of values) {
      for (const item of value.kind === 'code' ? await this.program.itemsOf(value) : [value]) {
        if (isCode(item, 'array') && item.node !== (value as Code).node)
          await this.eachObject([item], parent, at, read);
        else if (!isCode(item, 'object')) await this.other(item, parent, at);
        else if (!this.open.has(item.node)) {
          this.open.add(item.node);
          await read(item);
          this.open.delete(item.node);
        }
      }
    }
  }

  private readonly open = new Set<object>();

  /** For an item that is no object. */
  protected async other(item: Value, parent: Path, at: Code): Promise<void> {
    if (!isCode(item, 'boolean')) this.addUnknown(parent, 'its routes are computed', sourceOf(at));
  }
}

/** The path before a last segment that takes anything. */
export function startOfCatchAll(path: Path): Path | undefined {
  const last = path.at(-1);
  return typeof last === 'object' && last.isRest && !last.prefix && !last.suffix ? path.slice(0, -1) : undefined;
}

export function showsNotFound(route: Code | string): boolean {
  return SHOWS_NOT_FOUND.test(typeof route === 'string' ? route : sourceText(route));
}

export function showsStart(route: Code): boolean {
  return SHOWS_START.test(sourceText(route));
}
