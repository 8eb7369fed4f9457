// The routes of React Router as a library: `<Route>` elements, and the objects that a router is made from.
import type { FileTree } from '../../files/file-tree';
import type { Route } from '../../routes/route';
import { type Expression, lastName, named } from '../../syntax/expression';
import { definitionOf } from '../../syntax/resolve';
import { contains } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { branchTakenFor, isEverywhere, pathTestedBy, unknownAt } from '../apps/path-tests';
import { type SourceFile, sourceFilesIn } from '../modules/source-files';
import {
  beside,
  type Code,
  calledName,
  callsIn,
  flatMapInTurn,
  isCode,
  sourceOf,
  sourceText,
  type Value,
} from '../modules/value';
import { SAYS_NOT_FOUND } from '../not-found';
import { PageTree, type Path, type RouterPages, showsNotFound, showsStart, startOfCatchAll } from './page-tree';

const TAKES_OBJECTS = ['createBrowserRouter', 'createHashRouter', 'useRoutes', 'renderRoutes'];
const TAKES_ELEMENTS = ['createRoutesFromElements', 'createRoutesFromChildren'];
const LISTS = ['Routes', 'Switch', 'SentryRoutes'];
const VIEWS = ['element', 'Component', 'component', 'lazy'];
const MAY_DECLARE = /<\w*Route[sr]?\b|\b(?:create(?:Browser|Hash)Router|useRoutes|renderRoutes)\b/;
const READS_PATH = /Routes\b|useParams|useLocation|\.pathname\b/;
const SHOWS_ELEMENT = /^return\s*(?:<(?!Navigate\b|Redirect\b)|\($)/;
const SEARCH = { isPython: false, mayMatter: (text: string): boolean => MAY_DECLARE.test(text) };

export class ReactPages extends PageTree {
  /** The lists of routes that no other holds: `<Routes>`, or a call that takes objects. */
  private tops: Code[] = [];
  private readonly seen = new Set<Expression>();
  private readonly entered = new Set<Expression>();
  private readonly viewsOfPages: Code[] = [];

  /** Before version 6, a path is always whole, and matches all below it unless it is `exact`. */
  constructor(
    tree: FileTree,
    private readonly isOld: boolean,
  ) {
    super(tree, !isOld);
  }

  async read(folder: string): Promise<RouterPages> {
    const files = await sourceFilesIn(folder, SEARCH, this.program.tree);
    const elements = files.flatMap((file) => file.syntax.all('element').map((node) => beside({ file }, node)));
    const calls = files.flatMap(callsIn).filter((call) => TAKES_OBJECTS.includes(calledName(call)));
    for (const each of elements) {
      if (each.node.name.endsWith('Router'))
        this.setBase(await this.texts.ofGiven(each, named(each.node.attributes, 'basename')));
    }
    this.tops = [...calls, ...elements.filter(({ node }) => LISTS.includes(node.name))];
    // A first pass shows which lists lie below a route that ends in `*`.
    for (const top of this.tops) await this.addList(top, []);
    this.routes.length = 0;
    for (const top of this.tops.filter(({ node }) => !this.entered.has(node))) await this.addList(top, []);
    for (const each of elements) {
      const isWrapper =
        each.node.attributes.some(({ name }) => name === undefined) || !named(each.node.attributes, 'path');
      if (isRoute(each) && !isWrapper && !this.seen.has(each.node)) await this.addElement(each, []);
    }
    this.routes.push(...files.flatMap(pagesBesideRouter));
    await this.addOtherRouters(folder);
    return this.pages;
  }

  private async addList(top: Code, parent: Path): Promise<void> {
    if (isCode(top, 'element')) return this.addChildren(top, parent);
    if (!isCode(top, 'call')) return;
    const [list, options] = top.node.args;
    for (const each of options ? await this.program.valuesOf(beside(top, options)) : []) {
      if (!isCode(each, 'object')) continue;
      this.setBase(await this.texts.ofMember(each, 'basename'));
      const isPatched = named(each.node.properties, 'patchRoutesOnNavigation');
      if (isPatched) this.addUnknown(parent, 'routes are added while it runs', sourceOf(each));
    }
    if (list) await this.addObjects([beside(top, list)], parent, top);
  }

  private addObjects(lists: readonly Value[], parent: Path, at: Code): Promise<void> {
    const { program } = this;
    return this.eachObject(lists, parent, at, async (route) => {
      const children = [...(await program.memberOf(route, 'children')), ...(await program.memberOf(route, 'routes'))];
      const written = await this.texts.ofMember(route, 'path');
      const properties = isCode(route, 'object') ? route.node.properties : [];
      const isIndex = named(properties, 'index') !== undefined;
      for (const path of this.pathsOf(written ?? [''], parent, sourceOf(route))) {
        if (written || isIndex) await this.addRoute(path, route, properties, children.length > 0);
        await this.addObjects(children, path, route);
      }
    });
  }

  protected override async other(item: Value, parent: Path, at: Code): Promise<void> {
    const [call] = item.kind === 'foreign' ? item.calls : [];
    const elements = call && TAKES_ELEMENTS.includes(calledName(call)) ? call.node.args[0] : undefined;
    return call && elements ? this.addNode(beside(call, elements), parent) : super.other(item, parent, at);
  }

  private async addChildren(element: Code<'element'>, parent: Path): Promise<void> {
    for (const child of element.node.children)
      if (child.kind !== 'string') await this.addNode(beside(element, child), parent);
  }

  private async addNode(node: Code, parent: Path, depth = 0): Promise<void> {
    for (const item of await this.program.itemsOf(node)) {
      if (isCode(item, 'element')) await this.addElement(item, parent);
      else if ((isCode(item, 'array') || isCode(item, 'call')) && depth < 3)
        await this.addNode(item, parent, depth + 1);
      else if (!this.isOld || parent.length === 0) await super.other(item, parent, node);
    }
  }

  private readonly inside = new Set<Expression>();

  private async addElement(element: Code<'element'>, parent: Path): Promise<void> {
    const { node } = element;
    const { attributes } = node;
    if (this.inside.has(node)) return;
    this.seen.add(node);
    if (this.isOld && goesOnFromMatch(named(attributes, 'path'))) return;
    this.inside.add(node);
    const spreads = attributes.flatMap(({ name, value }) =>
      name === undefined ? [value.kind === 'spread' ? value.value : value] : [],
    );
    const own = await this.texts.ofGiven(element, named(attributes, 'path') ?? named(attributes, 'from'));
    const spread = await flatMapInTurn(own || !isRoute(element) ? [] : spreads, (each) =>
      this.program.valuesOf(beside(element, each)),
    );
    const more = await flatMapInTurn(spread, async (each) =>
      each.kind === 'code' ? ((await this.texts.ofMember(each, 'path')) ?? []) : [HOLE],
    );
    const written = own ?? (more.length > 0 ? more : undefined);
    const hasChildren = !this.isOld && node.children.some(({ kind }) => kind !== 'string');
    for (const path of this.pathsOf(written ?? [''], this.isOld ? [] : parent, sourceOf(element))) {
      if (written || named(attributes, 'index')) await this.addRoute(path, element, attributes, hasChildren);
      // What an old route holds is its page.
      if (!this.isOld || !isRoute(element)) await this.addChildren(element, path);
    }
    this.inside.delete(node);
  }

  private async addRoute(
    path: Path,
    route: Code,
    properties: Parameters<typeof named>[0],
    hasChildren: boolean,
  ): Promise<void> {
    const source = sourceOf(route);
    const start = startOfCatchAll(path);
    const views = VIEWS.flatMap((name) => named(properties, name) ?? []);
    const view = views[0] && beside(route, views[0]);
    if (!start) {
      if (view && !hasChildren) this.viewsOfPages.push(view);
      this.addPage(path, source);
      const takesMore = this.isOld && path.length > 0 && !named(properties, 'exact');
      if (takesMore) this.addUnknown(path, 'a route that is not exact matches all below it', source);
      return;
    }
    if (!hasChildren && (showsNotFound(route) || (view && (await this.onlySaysSo(view)))))
      return start.length > 0 && named(properties, 'path') ? this.addPage(start, source) : undefined;
    const inner = await flatMapInTurn(views, (view) => this.listsIn(beside(route, view)));
    for (const list of inner.filter(({ node }) => !this.inside.has(node))) {
      this.entered.add(list.node);
      this.inside.add(list.node);
      const { root } = this;
      if (!this.isOld) this.root = start;
      await this.addList(list, start);
      this.root = root;
      this.inside.delete(list.node);
    }
    if (hasChildren || inner.length > 0) this.addPage(start, source);
    else if (start.length > 0 && this.tops.length < 2) this.addPage(path, source);
    else if (start.length === 0 && (showsStart(route) || (view && (await this.showsOtherPage(view)))))
      this.addStartPage(source);
    else this.addUnknown(start, 'one page gets all such paths, and may have routes of its own', source);
  }

  /** Whether a view is fixed markup, or a component that says "not found" and looks nothing up. */
  private async onlySaysSo(view: Code): Promise<boolean> {
    const { node } = view;
    if (node.kind === 'element' && !node.component) return !/\{|<[A-Z]/.test(sourceText(view));
    const [shown, ...others] = await this.componentsOf(view);
    // One `<Route>` shows the views of a whole list, and that is the one for its last path.
    if (others.some((each) => isCode(each, 'element') && showsNotFound(each.node.name))) return true;
    const text = isCode(shown, 'function') ? sourceText(shown) : '';
    return SAYS_NOT_FOUND.test(text) && !READS_PATH.test(text);
  }

  /** Whether a last route shows the page of another route in the place of an error. */
  private async showsOtherPage(view: Code): Promise<boolean> {
    const isSame = (other: Code): boolean => other.file === view.file && sourceText(other) === sourceText(view);
    const [shown] = this.viewsOfPages.some(isSame) ? await this.componentsOf(view) : [];
    return isCode(shown, 'function') && !READS_PATH.test(sourceText(shown));
  }

  private componentsOf({ file, node }: Code): Promise<Value[]> {
    return this.program.valuesOf(beside({ file }, (node.kind === 'element' && node.component) || node));
  }

  /** The lists of routes in the components that a view shows. */
  private async listsIn(view: Code): Promise<Code[]> {
    const { file, node } = view;
    const shown = file.syntax
      .all('element')
      .flatMap((each) => (each.component && contains(node, each) ? [each.component] : []));
    const values = await flatMapInTurn([node, ...shown], (each) => this.program.valuesOf(beside(view, each)));
    const loaders = values.flatMap((value): readonly Code[] =>
      value.kind === 'foreign' ? value.calls : isCode(value, 'function') ? [value] : [],
    );
    const imports = loaders.flatMap((loader) =>
      callsWithin(loader.file, loader.node).filter((call) => calledName(call) === 'import'),
    );
    const places = [...values, ...(await flatMapInTurn(imports, (call) => this.program.valuesOf(call)))];
    return this.tops.filter((top) =>
      places.some(
        (place) =>
          'file' in place && place.file === top.file && (place.kind === 'module' || contains(place.node, top.node)),
      ),
    );
  }
}

/** As in `if (pathname === '/login') return <Login />`, which shows a page before the router is asked. */
function pagesBesideRouter(file: SourceFile): Route[] {
  return file.syntax.all('string').flatMap((literal) => {
    const tested = pathTestedBy(literal);
    if (!tested || isEverywhere(tested) || !SHOWS_ELEMENT.test(branchTakenFor(literal, file.syntax))) return [];
    const paths = unknownAt(tested, 'code shows a page for it without the router', file.sourceOf(literal));
    return [{ ...paths, isInBrowser: true, isUnlikeKnown: true }];
  });
}

function isRoute({ node }: Code<'element'>): boolean {
  return node.name.endsWith('Route');
}

/** `${match.path}/edit` lies below the route that shows it, which is not exact and so has all such paths. */
function goesOnFromMatch(path: Expression | undefined): boolean {
  const first = path?.kind === 'template' ? path.pieces.find(({ value }) => value !== '')?.value : path;
  const start = typeof first === 'object' ? definitionOf(first.kind === 'binary' ? first.left : first) : undefined;
  if (start?.kind !== 'member' || !['path', 'url'].includes(start.name ?? '')) return false;
  const match = definitionOf(start.object);
  return ['match', 'useRouteMatch'].includes(lastName(match.kind === 'call' ? match.callee : match) ?? '');
}

function callsWithin(file: SourceFile, node: Expression): Code<'call'>[] {
  return callsIn(file).filter((call) => contains(node, call.node));
}
