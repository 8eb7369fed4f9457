// Nuxt 2 and later: the application and each layer that it extends.
import type { FileTree } from '../../files/file-tree';
import { childOf, extensionOf, joinPath, nameOf, parentOf } from '../../files/paths';
import { filesUnder } from '../../files/repository';
import type { Part } from '../../links/application-part';
import type { Framework, Page } from '../../links/project';
import { type Route, staticFolder, unknownBelow } from '../../routes/route';
import { routesAddedIn, routesOfPackagesIn } from '../apps/add-ons';
import { withChoices } from '../apps/choices';
import { customServerRoutes } from '../apps/custom-server';
import {
  basePathOf,
  below,
  configAmong,
  folderSetting,
  isBuiltOn,
  optionalLocale,
  SCRIPTS,
  scriptIn,
  unknownPages,
} from '../apps/folder-routes';
import { answeredBy, middlewareIn } from '../apps/middleware';
import { Setting, sourceOf } from '../apps/setting';
import { isBundled } from '../bundlers';
import { manifestIn } from '../project-files';
import { vitePage } from '../vite';
import { routesOfConfig } from './config';
import { handlersOfServer, pagesIn, routerSegments } from './files';
import { hasPictureService, vueWithPictureService } from './pictures';

interface Layer {
  readonly folder: string;
  readonly config: Setting;
  readonly src: string;
  readonly assets: readonly string[];
}

/** They bring only components and styles. */
const LAYERS_WITHOUT_ROUTES = [
  '@nuxt/ui-pro',
  '@nuxt-themes/typography',
  '@nuxt-themes/elements',
  '@nuxt-themes/tokens',
];
const MOST_LAYERS = 40;
const LOCALE_MODULES = ['@nuxtjs/i18n', 'nuxt-i18n', 'nuxt-i18n-micro'];

export const nuxt: Framework = {
  markers: /^(?:package\.json|nuxt\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    const file = configAmong(folder, names, 'nuxt.');
    // A layer has no application of its own.
    if (nameOf(parentOf(folder)) === 'layers' || (!file && !(await isBuiltOn(['nuxt'], folder, tree))))
      return undefined;
    const { config, src, assets } = await layerIn(folder, tree);
    if (!file && !(await tree.kindOf(childOf(src, 'pages')))) return undefined;
    const bases = [...(await config.get('app', 'baseURL')).values, ...(await config.get('router', 'base')).values];
    const base = basePathOf(new Setting(bases, tree));
    const page = vitePage(folder, src, assets);
    const component = (await hasPictureService(config)) ? { ...page, language: vueWithPictureService } : page;
    const pageOf = (path: string): Page | undefined => {
      if (!isBundled(path, folder) || extensionOf(path) === 'html') return undefined;
      return extensionOf(path) === 'vue' ? component : page;
    };
    return {
      name: 'Nuxt',
      folder,
      knows: 'both',
      basePath: base.path,
      routes: async (tree) => [...below(base.path, await routesOf(folder, tree)), ...base.others],
      pageOf,
    };
  },
};

async function layerIn(folder: string, tree: FileTree): Promise<Layer> {
  const config = await Setting.exportedBy(await scriptIn(folder, ['nuxt.config'], tree), tree);
  // Nuxt 4 keeps the sources in `app`, where older versions keep only a few settings.
  const hasApp = await tree.first(['pages', 'app.vue', 'components'].map((name) => joinPath(folder, `app/${name}`)));
  const isOwn = hasApp && !(await extendingApp(folder, tree));
  const src = folderSetting(await config.get('srcDir'), folder, isOwn ? 'app' : '.') ?? folder;
  const assets = [];
  for (const name of ['public', 'static']) {
    const setting = await config.get('dir', name);
    const places = [folder, src].flatMap((top) => folderSetting(setting, top, name) ?? []);
    assets.push(await tree.first(places, 'folder'));
  }
  return { folder, config, src, assets: [assets[0] ?? assets[1] ?? childOf(folder, 'public')] };
}

/** An `app` with a config of its own is run with the folder above it as a layer. */
async function extendingApp(folder: string, tree: FileTree): Promise<string | undefined> {
  const app = childOf(folder, 'app');
  return (await scriptIn(app, ['nuxt.config'], tree)) && app;
}

/** The components of a layer may link to the pages of any application that is built on it. */
async function applicationsExtending(folder: string, tree: FileTree): Promise<string[]> {
  const found = [];
  for (const [name, kind] of await tree.list(folder)) {
    const config = kind === 'folder' ? await scriptIn(childOf(folder, name), ['nuxt.config'], tree) : undefined;
    const layers = (await (await Setting.exportedBy(config, tree)).get('extends')).texts;
    if (layers.some((layer) => /^\.\.\/?$/.test(layer))) found.push(childOf(folder, name));
  }
  return found;
}

async function routesOf(top: string, tree: FileTree): Promise<Route[]> {
  const uses = (await manifestIn(top, tree))?.uses;
  const isNuxt2 = /^\D*[12]\b/.test(uses?.get('nuxt') ?? '') || uses?.has('nuxt-edge') === true;
  const source = { file: (await scriptIn(top, ['nuxt.config'], tree)) ?? childOf(top, 'package.json') };
  const folders = new Set([top, (await extendingApp(top, tree)) ?? top, ...(await applicationsExtending(top, tree))]);
  for (const name of (await tree.list(childOf(top, 'layers'))).keys()) folders.add(joinPath(top, `layers/${name}`));
  const layers: Layer[] = [];
  const pages: Route[] = [];
  const others: Route[] = [unknownBelow('_nuxt', 'the build makes it', source)];
  for (const folder of folders) {
    const layer = await layerIn(folder, tree);
    const { config, src, assets } = layer;
    layers.push(layer);
    const extended = await config.get('extends');
    for (const value of extended.values) {
      const [name = ''] = extended.only(value).texts;
      if (name.startsWith('.') && folders.size < MOST_LAYERS) folders.add(joinPath(folder, name));
      else if (!LAYERS_WITHOUT_ROUTES.includes(name))
        others.push(unknownBelow('', 'a layer from elsewhere may add it', sourceOf(value)));
    }
    const place = folderSetting(await config.get('dir', 'pages'), src, 'pages') ?? childOf(src, 'pages');
    pages.push(...(await withChoices(await pagesIn(place, isNuxt2, tree), folder, tree)));
    others.push(...assets.map((each) => staticFolder('', each)), ...(await routesOfConfig(config)));
    if (!isNuxt2) others.push(...(await handlersOfServer(await serverOf(layer), tree)));
  }
  if (pages.length === 0) {
    const hasShell = await tree.first(layers.map(({ src }) => childOf(src, 'app.vue')));
    others.push(
      hasShell
        ? unknownPages('without a folder of pages, one page answers all paths', source)
        : unknownBelow('', 'it has no page, so it may be a layer of other applications', source),
    );
  }
  const isLocalized = LOCALE_MODULES.some((name) => uses?.has(name));
  const routes = [...(isLocalized ? await withLocales(pages, layers[0] as Layer) : pages), ...others];
  for (const layer of layers) routes.push(...(await routesOfScripts(layer, [...pages, ...others])));
  return [...routes, ...(await routesOfPackagesIn(top, tree)), ...(await customServerRoutes(top, tree))];
}

async function serverOf({ folder, config, src }: Layer): Promise<string> {
  const usual = (await config.tree.first([childOf(src, 'server')], 'folder')) ?? 'server';
  return folderSetting(await config.get('serverDir'), folder, usual) ?? childOf(folder, 'server');
}

async function withLocales(pages: readonly Route[], { config }: Layer): Promise<Route[]> {
  const i18n = await config.get('i18n');
  const translated = (await i18n.get('pages')).allTexts.map(
    ({ text, source }): Route => ({ kind: 'page', segments: routerSegments(text), source }),
  );
  if ((await i18n.get('strategy')).texts.includes('no_prefix')) return [...pages, ...translated];
  const locales = await i18n.get('locales');
  const codes = await locales.get('code');
  return below([optionalLocale(codes.unknown ? [] : [...locales.texts, ...codes.texts])], [...pages, ...translated]);
}

/** Middleware, the project's own modules and plugins, and the router's options. */
async function routesOfScripts(layer: Layer, known: readonly Route[]): Promise<Route[]> {
  const { folder, src, config } = layer;
  const { tree } = config;
  const scriptsIn = async (...folders: string[]): Promise<string[]> => {
    const files = await Promise.all([...new Set(folders)].map((each) => filesUnder(each, tree)));
    return files.flat().filter((file) => SCRIPTS.includes(extensionOf(file)));
  };
  const routes: Route[] = [];
  for (const file of await scriptsIn(childOf(src, 'middleware'), childOf(await serverOf(layer), 'middleware')))
    routes.push(...answeredBy(await middlewareIn(file, tree), known));
  for (const file of await scriptsIn(childOf(folder, 'modules'), childOf(src, 'modules'), childOf(src, 'plugins')))
    routes.push(...((await tree.digest(routesAddedIn, file)) ?? []));
  const options = await Setting.exportedBy(await scriptIn(src, ['router.options', 'app/router.options'], tree), tree);
  const [own] = (await options.get('routes')).values;
  const router =
    (await manifestIn(folder, tree))?.uses.has('@nuxtjs/router') && (await scriptIn(src, ['router'], tree));
  if (own || router)
    routes.push(
      unknownPages('the router is given routes of its own', own ? sourceOf(own) : { file: router as string }),
    );
  return routes;
}
