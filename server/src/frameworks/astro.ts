// Astro: the files of `src/pages`, with what its config, its integrations and its middleware add.
import type { FileTree } from '../files/file-tree';
import { childOf, extensionOf, withoutExtension } from '../files/paths';
import type { Part } from '../links/application-part';
import type { Framework } from '../links/project';
import { type Route, type Segment, segmentsOf, staticFolder, unknownBelow } from '../routes/route';
import { qualifiedName } from '../syntax/resolve';
import { addedBy, routesAddedIn, routesOfModule, routesOfOptions, routesOfPackagesIn } from './apps/add-ons';
import { pagesWithBase } from './apps/base-names';
import { withChoices } from './apps/choices';
import {
  basePathOf,
  below,
  bracketSegment,
  builtPages,
  configAmong,
  folderSetting,
  isBuiltOn,
  optionalLocale,
  routeFilesIn,
  scriptIn,
  unknownPages,
} from './apps/folder-routes';
import { answeredBy, middlewareIn, REWRITES, rewrittenAt } from './apps/middleware';
import { isEverywhere } from './apps/path-tests';
import { proxiesIn } from './apps/proxies';
import { handlersIn } from './apps/route-modules';
import { Setting, sourceOf } from './apps/setting';
import { isBundled } from './bundlers';
import { onlyShowsNotFound } from './not-found';
import { vitePage } from './vite';

const STARLIGHT = '@astrojs/starlight';
const PAGES = ['astro', 'md', 'mdx', 'html', 'markdown', 'mdoc'];
const ENDPOINTS = ['js', 'ts'];

export const astro: Framework = {
  markers: /^(?:package\.json|astro\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    const file = configAmong(folder, names, 'astro.');
    if (!file && !(await isBuiltOn(['astro'], folder, tree))) return undefined;
    const config = await Setting.exportedBy(file, tree);
    const { src, assets } = await foldersOf(folder, config);
    if (!(await tree.kindOf(childOf(src, 'pages')))) return undefined;
    // Starlight is a generator of its own, which takes in these routes.
    const { values } = await config.get('integrations');
    if (values.some(({ expression }) => expression && qualifiedName(expression)?.module === STARLIGHT))
      return undefined;
    const basePath = basePathOf(await config.get('base')).path;
    const page = pagesWithBase(vitePage(folder, folder, [assets]), basePath);
    return {
      name: 'Astro',
      folder,
      knows: 'both',
      basePath,
      routerBase: '',
      routes: (tree) => astroRoutes(folder, file, tree),
      pageOf: (path) => (isBundled(path, folder) && extensionOf(path) !== 'html' ? page(path) : undefined),
    };
  },
};

async function foldersOf(folder: string, config: Setting): Promise<{ src: string; assets: string }> {
  const placeOf = async (key: string, usual: string): Promise<string> =>
    folderSetting(await config.get(key), folder, usual) ?? childOf(folder, usual);
  return { src: await placeOf('srcDir', 'src'), assets: await placeOf('publicDir', 'public') };
}

/** `file` is its config. `known` is an integration whose routes the caller adds. */
export async function astroRoutes(
  folder: string,
  file: string | undefined,
  tree: FileTree,
  known?: string,
): Promise<Route[]> {
  const config = await Setting.exportedBy(file, tree);
  const { src, assets } = await foldersOf(folder, config);
  const base = basePathOf(await config.get('base'));
  const isFlat = (await config.get('build', 'format')).texts.some((format) => format !== 'directory');
  const pages = await pagesIn(childOf(src, 'pages'), isFlat, tree);
  const source = { file: file ?? childOf(folder, 'package.json') };
  const added = (await routesOfPackagesIn(folder, tree)).filter(
    (route) => !('cause' in route && isNamedAfter(known, route.addOn)),
  );
  const inBase = [
    ...(await withChoices(pages, folder, tree)),
    ...(await fallbacksOf(pages, config)),
    ...(await redirectsOf(config)),
    ...(await routesOfMiddleware(src, pages, base.path, tree)),
    ...(await routesOfIntegrations(await config.get('integrations'), known)),
    ...added,
    builtPages('index.html', source),
    staticFolder('', assets),
    ...['_astro', '_image', '_actions'].map((path) => unknownBelow(path, 'the build makes it', source)),
  ];
  return [
    ...below(base.path, inBase),
    ...base.others,
    ...(await proxiesIn(await config.get('vite', 'server', 'proxy'))),
  ];
}

/** The caller also knows the routes of the plugins of its integration. */
function isNamedAfter(known: string | undefined, name = ''): boolean {
  return known !== undefined && name.includes(known.replace(/.*\//, ''));
}

function toSegments(names: readonly string[]): Segment[] {
  return names.map((name) => bracketSegment(name, true));
}

/** A flat build writes `about.html`, and not `about/index.html`. */
async function pagesIn(top: string, isFlat: boolean, tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { file, names } of await routeFilesIn(top, tree)) {
    const isHidden = (name: string): boolean => /^[_.]/.test(name) && name !== '.well-known';
    if (names.some(isHidden) || file.endsWith('.d.ts')) continue;
    const stem = withoutExtension(names.pop() as string);
    const segments = toSegments(stem === 'index' ? names : [...names, stem]);
    const source = { file };
    if (ENDPOINTS.includes(extensionOf(file))) routes.push(...(await handlersIn(file, segments, ['ALL'], tree)));
    if (!PAGES.includes(extensionOf(file)) || (await onlyShowsNotFound(segments, [file], tree))) continue;
    routes.push({ kind: 'page', segments, source });
    if (isFlat || stem === '404')
      routes.push({ kind: 'page', segments: toSegments([...names, `${stem}.html`]), source });
  }
  return routes;
}

/** A locale that falls back to another has all of that one's pages. */
async function fallbacksOf(pages: readonly Route[], config: Setting): Promise<Route[]> {
  const routes: Route[] = [];
  const locales = await config.get('i18n', 'locales');
  for (const { key, setting, source } of await (await config.get('i18n', 'fallback')).entries()) {
    const [other] = setting.texts;
    const hasFolder = pages.some(({ segments }) => segments[0] === other);
    for (const { kind, segments } of pages) {
      const isOthers = hasFolder ? segments[0] === other : !locales.texts.includes(segments[0] as string);
      if (kind !== 'page' || !isOthers) continue;
      routes.push({
        kind: 'redirect',
        segments: [key ?? optionalLocale(), ...segments.slice(Number(hasFolder))],
        source,
      });
    }
  }
  return routes;
}

async function redirectsOf(config: Setting): Promise<Route[]> {
  return (await (await config.get('redirects')).entries()).map(({ key, setting, source }): Route => {
    if (key === undefined) return unknownPages('the redirects are computed', source);
    return { kind: 'redirect', segments: toSegments(segmentsOf(key)), to: setting.texts[0], source };
  });
}

async function routesOfMiddleware(
  src: string,
  pages: readonly Route[],
  base: string,
  tree: FileTree,
): Promise<Route[]> {
  const file = await scriptIn(src, ['middleware', 'middleware/index'], tree);
  if (!file) return [];
  const middleware = await middlewareIn(file, tree);
  const rewritten = middleware.rewrites.map((each) =>
    isEverywhere(each) || base !== '/' ? unknownPages(REWRITES, each.source) : rewrittenAt(each),
  );
  return [...rewritten, ...answeredBy(middleware, pages, base)];
}

async function routesOfIntegrations(integrations: Setting, known: string | undefined): Promise<Route[]> {
  const routes: Route[] = [];
  for (const value of integrations.values) {
    const { expression, script } = value;
    const name = expression && qualifiedName(expression)?.module;
    if (name === undefined) routes.push(...((await integrations.tree.digest(routesAddedIn, script.path)) ?? []));
    else if (name !== known) {
      if (!isNamedAfter(known, name)) routes.push(...routesOfModule(name, sourceOf(value)));
      routes.push(...(await routesOfOptions(name, integrations.only(value))));
      // A theme brings the integrations that it needs.
      if (!name.startsWith('@astrojs/')) routes.push(addedBy(name, '/sitemap-index.xml', sourceOf(value)));
    }
  }
  return routes;
}
