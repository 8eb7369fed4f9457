// React Router as a framework, whose `app/routes.ts` lists the files of its routes.
import type { FileTree } from '../../files/file-tree';
import { childOf, joinPath } from '../../files/paths';
import type { Part } from '../../links/application-part';
import { type Route, staticFolder } from '../../routes/route';
import { withSlipsNoticed } from '../../routes/slips';
import { HOLE } from '../../text/decoded-text';
import { routesOfPackagesIn } from '../apps/add-ons';
import { customServerRoutes } from '../apps/custom-server';
import { basePathOf, below, folderSetting, isBuiltOn, scriptIn } from '../apps/folder-routes';
import { Setting } from '../apps/setting';
import { endpointsIn, flatRoutes } from '../flat-routes';
import { type SourceFile, sourceFileAt } from '../modules/source-files';
import { beside, type Code, calledName, isCode, sourceOf, type Value } from '../modules/value';
import { onlyShowsNotFound } from '../not-found';
import { pluginOptions } from '../vite';
import { PageTree, type Path, showsNotFound, startOfCatchAll } from './page-tree';

/** Where each helper takes its path, its file, and the first of the arguments that may be its children. */
const HELPERS: Readonly<Record<string, { path?: number; file?: number; children?: number }>> = {
  route: { path: 0, file: 1, children: 2 },
  index: { file: 0 },
  layout: { children: 1 },
  prefix: { path: 0, children: 1 },
};
const OWN_FLAT_ROUTES = ['@react-router/fs-routes', '@remix-run/fs-routes'];
const NESTED_FLAT_ROUTES = ['autoRoutes', 'remixRoutesOptionAdapter', 'remixConfigRoutes'];

/** Nothing unless the folder has such a list. */
export async function frameworkMode(folder: string, tree: FileTree): Promise<Part | undefined> {
  const config = await scriptIn(folder, ['react-router.config'], tree);
  const isRemix = !config && (await isBuiltOn(['@remix-run/route-config'], folder, tree));
  const settings = isRemix
    ? await pluginOptions(await scriptIn(folder, ['vite.config'], tree), /remix/i, tree)
    : await Setting.exportedBy(config, tree);
  const app = folderSetting(await settings.get('appDirectory'), folder, 'app');
  const list = app && (await scriptIn(app, ['routes'], tree));
  if (!app || !list || !(await tree.digest(importsHelpers, list))) return undefined;
  const base = basePathOf(await settings.get('basename'));
  const routes = async (files: FileTree): Promise<Route[]> => [
    ...below(base.path, await new ListedPages(app, files).read(await sourceFileAt(list, files))),
    ...base.others,
    staticFolder('', childOf(folder, 'public')),
    ...(await routesOfPackagesIn(folder, files)),
    ...(await customServerRoutes(folder, files)),
  ];
  return { name: 'React Router', folder, knows: 'both', basePath: base.path, routes };
}

function importsHelpers(text: string): boolean {
  return /['"]@(?:react-router|remix-run)\/|auto-routes/.test(text);
}

class ListedPages extends PageTree {
  protected override readonly isInBrowser = false;

  constructor(
    private readonly app: string,
    tree: FileTree,
  ) {
    super(tree, true);
  }

  async read(file: SourceFile | undefined): Promise<Route[]> {
    const list = file?.syntax.exports.get('default');
    if (file && list && 'kind' in list) await this.addAll([beside({ file }, list)], [], beside({ file }, list));
    else this.addUnknown([], 'its routes cannot be read', { file: file?.path ?? this.app });
    return this.routes;
  }

  private addAll(lists: readonly Value[], parent: Path, at: Code): Promise<void> {
    return this.eachObject(lists, parent, at, async (route) => {
      const [file] = (await this.texts.ofMember(route, 'file')) ?? [];
      // What is left are options, such as `{ id }`.
      if (file === undefined) return;
      for (const path of this.pathsOf((await this.texts.ofMember(route, 'path')) ?? [''], parent, sourceOf(route))) {
        await this.addFile(path, file, route);
        await this.addAll(await this.program.memberOf(route, 'children'), path, route);
      }
    });
  }

  protected override async other(item: Value, parent: Path, at: Code): Promise<void> {
    const call = item.kind === 'foreign' ? item.calls.at(-1) : undefined;
    if (item.kind !== 'foreign' || !call) return super.other(item, parent, at);
    const name = /(\w+)\(\)$/.exec(item.name)?.[1] ?? calledName(call);
    if (name === 'flatRoutes' || NESTED_FLAT_ROUTES.includes(name)) return this.addFlatRoutes(item.name, call, parent);
    const helper = Object.hasOwn(HELPERS, name) ? HELPERS[name] : undefined;
    if (!helper) return super.other(item, parent, at);
    const textsAt = (index: number | undefined) =>
      index === undefined ? undefined : this.texts.ofArgument(call, index);
    const children = call.node.args.slice(helper.children ?? call.node.args.length).map((each) => beside(call, each));
    for (const path of this.pathsOf((await textsAt(helper.path)) ?? [''], parent, sourceOf(call))) {
      const [file] = (await textsAt(helper.file)) ?? [];
      if (file !== undefined) await this.addFile(path, file, call);
      // Unlike a route, a prefix also goes before the paths that start with `/`.
      const { root } = this;
      if (name === 'prefix') this.root = path;
      await this.addAll(children, path, call);
      this.root = root;
    }
  }

  private async addFlatRoutes(name: string, call: Code<'call'>, parent: Path): Promise<void> {
    const [given] = call.node.args;
    const [options] = given ? await this.program.valuesOf(beside(call, given)) : [];
    const setting = async (key: string) => (isCode(options, 'object') ? this.texts.ofMember(options, key) : undefined);
    const folders = (await setting('rootDirectory')) ?? (await setting('routesDir')) ?? ['routes'];
    const convention = OWN_FLAT_ROUTES.some((start) => name.startsWith(start)) ? 'flat' : 'nested';
    const isByHand = isCode(options, 'function') && !/flatRoutes|createRoutesFromFolders/.test(call.file.syntax.text);
    for (const folder of folders) {
      if (isByHand || folder.includes(HOLE)) this.addUnknown(parent, 'its routes are computed', sourceOf(call));
      else this.routes.push(...below(parent, await flatRoutes(this.app, this.program.tree, folder, convention)));
    }
  }

  private async addFile(path: Path, written: string, at: Code): Promise<void> {
    const { tree } = this.program;
    const file = await tree.first([joinPath(this.app, written)], 'file');
    const isLastResort =
      startOfCatchAll(path) && (showsNotFound(written) || (await onlyShowsNotFound(path, file ? [file] : [], tree)));
    if (isLastResort) return;
    if (file) this.routes.push(...(await endpointsIn(file, path, tree)).map(withSlipsNoticed));
    else this.addPage(path, sourceOf(at));
  }
}
