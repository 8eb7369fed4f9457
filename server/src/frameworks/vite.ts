// Vite serves its root and its public folder as one site, and hands some paths to other servers.
import type { FileTree } from '../files/file-tree';
import { childOf, contains, extensionOf, joinPath, nameOf } from '../files/paths';
import { isToolFolder } from '../files/repository';
import { decodePath } from '../links/address';
import type { Part } from '../links/application-part';
import { applicationOf } from '../links/application-routes';
import { resolveAsFile } from '../links/file-links';
import type { Link } from '../links/link';
import type { Context, Framework, Page, Project } from '../links/project';
import { isAbsent, type Missing, type Resolution, unchecked, uncheckedBecause } from '../links/resolution';
import { fromRouteMatch } from '../links/route-links';
import type { Site } from '../links/sites';
import { writtenAtStartUp } from '../links/supplied-later';
import { builtFile, fallbackBelow, type Route, staticFolder } from '../routes/route';
import { WEB_SERVER } from '../routes/static-files';
import { lastName } from '../syntax/expression';
import { routesOfPackagesIn } from './apps/add-ons';
import { pagesWithBase } from './apps/base-names';
import { basePathOf, below, configAmong, folderSetting, isBuiltOn } from './apps/folder-routes';
import { proxiesIn } from './apps/proxies';
import { Setting } from './apps/setting';
import { isBundled, isFromSources } from './bundlers';
import { manifestIn } from './project-files';

const WITH_MODULES = {
  ...WEB_SERVER,
  cleanExtensions: [...WEB_SERVER.cleanExtensions, '.mjs', '.js', '.mts', '.ts', '.jsx', '.tsx'],
};
/** Beside these, and without an `index.html`, Vite only builds the scripts of another server's pages. */
const BACK_ENDS = ['artisan', 'composer.json', 'Gemfile', 'manage.py', 'mix.exs', 'go.mod'];

/** Vite serves all of its root while a project is developed, and a deployment often copies these. */
const ASSET_FOLDERS = ['assets', 'static', 'images', 'img', 'fonts'];

/** Vite fills in `%VITE_NAME%` in HTML. */
const VARIABLE = /%(?:VITE_\w+|BASE_URL|MODE)%/;

/** Without a folder to start from, as in `vite build --config config/vite.config.js`. */
const NAMES_CONFIG =
  /^(?:\S+=\S+ |cross-env )*vite(?: (?:build|dev|serve))?(?: --\w+)* (?:-c|--config)[ =](\S+\/vite\.config\.\w+)/;

export const vite: Framework = {
  markers: /^(?:package\.json|(?:vite|svelte)\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | Project | undefined> {
    const file = await configRunIn(folder, names, tree);
    // A config in a tool's own folder is a part of that tool's config.
    if (!file || (isToolFolder(nameOf(folder)) && tree.upFrom(folder).length > 1)) return undefined;
    const config = await Setting.exportedBy(file, tree);
    const root = folderSetting(await config.get('root'), folder, '.');
    const publicDir = await config.get('publicDir');
    const usual = await usualPublicFolders(folder, names, tree);
    const named = publicDir.is(false) ? [] : usual.map((name) => root && folderSetting(publicDir, root, name));
    const folders = [...new Set(named)].filter((each) => each !== undefined);
    const isKnown = root !== undefined && !named.includes(undefined) && !(await tree.digest(copiesFiles, file));
    const hasShell = (await tree.kindOf(childOf(root ?? folder, 'index.html'))) !== undefined;
    const base = basePathOf(await config.get('base'));
    const page = pagesWithBase(vitePage(folder, root ?? folder, folders, isKnown ? undefined : file), base.path);
    const project = {
      name: 'Vite',
      folder,
      pageOf: (path: string) => (isBundled(path, folder) ? page(path) : undefined),
    };
    if (!hasShell && (await config.get('build', 'lib')).values.some(({ expression }) => expression?.kind === 'object'))
      return project;
    const hasBackEnd = !hasShell && (await tree.first(BACK_ENDS.map((name) => childOf(folder, name))));
    const routes = async (tree: FileTree): Promise<Route[]> => {
      const files = isKnown && !hasBackEnd ? await filesOf(root, folders, hasShell, tree) : [];
      const shell = hasShell ? [fallbackBelow('', { file })] : [];
      return [
        ...below(base.path, [...files, ...shell, ...(await routesOfPackagesIn(folder, tree))]),
        ...base.others,
        ...(await proxiesIn(await (await Setting.exportedBy(file, tree)).get('server', 'proxy'))),
      ];
    };
    return { ...project, knows: 'nothing', basePath: base.path === '/' ? undefined : base.path, routes };
  },
};

/** SvelteKit replaces Vite's folder with its own. A config of Svelte alone does not show whether it is used. */
async function usualPublicFolders(folder: string, names: readonly string[], tree: FileTree): Promise<string[]> {
  if (!configAmong(folder, names, 'svelte.')) return ['public'];
  const isKit =
    (await isBuiltOn(['@sveltejs/kit'], folder, tree)) && !(await tree.kindOf(childOf(folder, 'index.html')));
  return isKit ? ['static'] : ['public', 'static'];
}

/** Vite starts from the folder in which it is run, which a command may do with a config from a folder below. */
async function configRunIn(folder: string, names: readonly string[], tree: FileTree): Promise<string | undefined> {
  const own = configAmong(folder, names, 'vite.');
  if (names.includes('package.json')) return own ?? tree.first(await configsNamedIn(folder, tree), 'file');
  const [, above] = tree.upFrom(folder);
  return own && above !== undefined && (await configsNamedIn(above, tree)).includes(own) ? undefined : own;
}

async function configsNamedIn(folder: string, tree: FileTree): Promise<string[]> {
  const commands = [...((await manifestIn(folder, tree))?.scripts.values() ?? [])];
  return commands.flatMap((command) => NAMES_CONFIG.exec(command)?.[1] ?? []).map((path) => joinPath(folder, path));
}

function copiesFiles(config: string): boolean {
  return /static-?copy|plugin-copy/i.test(config);
}

/** The public files, the sources, and the pages beside `index.html`. */
async function filesOf(root: string, folders: readonly string[], hasShell: boolean, tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  for (const folder of folders) if (hasShell || (await tree.kindOf(folder))) routes.push(staticFolder('', folder));
  if (!hasShell) return routes;
  for (const [name, kind] of await tree.list(root)) {
    const page = kind === 'folder' ? `${name}/index.html` : name;
    const file = joinPath(root, page);
    const isPage = extensionOf(page) === 'html' && page !== 'index.html' && isBundled(file, root);
    if (isPage && !folders.includes(childOf(root, name)) && (await tree.kindOf(file)))
      routes.push(builtFile(page, { file }));
  }
  for (const name of ASSET_FOLDERS) {
    const folder = childOf(root, name);
    if (!folders.includes(folder) && (await tree.kindOf(folder)) === 'folder') routes.push(staticFolder(name, folder));
  }
  return [...routes, staticFolder('src', childOf(root, 'src'))];
}

/** For the links that Vite resolves while it builds. `unreadConfig` is a config that changes what is served. */
export function vitePage(folder: string, root: string, overlays: readonly string[], unreadConfig?: string): Page {
  const own: Site = { root, overlays, prefix: '/' };
  return {
    leavesSite: true,
    siteOf: (named) =>
      named?.root === root ? { ...named, overlays } : named && !contains(named.root, folder) ? named : own,
    async resolve(link, context) {
      if (context.base.site?.root !== root) return resolveAsFile(link, context);
      if (VARIABLE.test(link.url)) return unchecked('template');
      const isFromTop = link.url.startsWith('/');
      const isAsset = isVueAsset(link, context);
      const isSeen = isAsset || link.syntax === 'css' || extensionOf(context.facts.path) === 'html';
      if (isFromTop && !isSeen) return unchecked('route');
      const resolution = await resolveAsFile(link, isAsset ? { ...context, isTemplate: false } : context, WITH_MODULES);
      if (!isAbsent(resolution)) return resolution;
      return whyNotMissing(link, resolution, unreadConfig) ?? (await unknownAt(link, context)) ?? resolution;
    },
  };
}

/** Vue's compiler turns these into imports. */
export function isVueAsset({ use, url }: Link, { facts }: Context): boolean {
  return use === 'resource' && extensionOf(facts.path) === 'vue' && /^\.{0,2}\//.test(url);
}

function whyNotMissing(link: Link, { address, key }: Missing, file: string | undefined): Resolution | undefined {
  if (isFromSources(link)) return unchecked('bundler');
  const extension = address?.isFolder ? '' : extensionOf(key);
  if (link.use === 'page' && extension === '') return unchecked('route');
  if (!link.url.startsWith('/')) return writtenAtStartUp(link.url.replace(/^\.\//, ''));
  if (file) return uncheckedBecause('built', 'the config changes what is served', { file });
  return extension === 'webmanifest' ? unchecked('built') : undefined;
}

/** A proxy or a plugin may answer what is no file. */
async function unknownAt({ url }: Link, context: Context): Promise<Resolution | undefined> {
  const application = url.startsWith('/') ? await applicationOf(context.facts, context) : undefined;
  const path = decodePath(url);
  for (const each of application ? [path, application.basePath + path] : []) {
    const match = await application?.table.match({ path: each, wantsFile: true }, context.tree);
    if (match?.status === 'unknown' || match?.status === 'found') return fromRouteMatch(match, each);
  }
  return undefined;
}

/** What the plugin of this name is given in a config of Vite. */
export async function pluginOptions(file: string | undefined, name: RegExp, tree: FileTree): Promise<Setting> {
  const plugins = await (await Setting.exportedBy(file, tree)).get('plugins');
  const calls = plugins.values.filter(
    ({ expression: call }) => call?.kind === 'call' && name.test(lastName(call.callee) ?? '') && call.args.length > 0,
  );
  return new Setting(calls, tree);
}
