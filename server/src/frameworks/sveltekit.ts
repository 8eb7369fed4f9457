// SvelteKit: the folders of `src/routes`, with their matchers, and the hooks.

import type { FileTree } from '../files/file-tree';
import { childOf, extensionOf, nameOf, parentOf, relativePath } from '../files/paths';
import type { Part } from '../links/application-part';
import type { Framework, Page } from '../links/project';
import {
  isGroup,
  type Parameter,
  type Route,
  type Segment,
  segmentsOf,
  staticFolder,
  unknownBelow,
} from '../routes/route';
import { definitionOf } from '../syntax/resolve';
import { groupBy } from '../text/collections';
import { routesOfPackagesIn } from './apps/add-ons';
import { allowedBy } from './apps/allowed-values';
import { pagesWithBase } from './apps/base-names';
import { withChoices } from './apps/choices';
import { customServerRoutes } from './apps/custom-server';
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
  SCRIPTS,
  scriptIn,
  unfetchedGroupsIn,
  unknownPages,
} from './apps/folder-routes';
import { answeredBy, middlewareIn } from './apps/middleware';
import { EVERY_PATH, isEverywhere, pathsReaching, type Tested, unknownAt } from './apps/path-tests';
import { exportsIn, handlersIn } from './apps/route-modules';
import { Script, Setting } from './apps/setting';
import { isBundled } from './bundlers';
import { onlyShowsNotFound } from './not-found';
import { pluginOptions, vitePage } from './vite';

export const svelteKit: Framework = {
  markers: /^(?:package\.json|(?:svelte|vite)\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    const kit = await settingsOf(folder, names, tree);
    if (!(await isBuiltOn(['@sveltejs/kit'], folder, tree)) && !(await kit.get('adapter')).isSet) return undefined;
    const placeOf = async (key: string, usual: string): Promise<string | undefined> =>
      folderSetting(await kit.get('files', key), folder, usual);
    const src = (await placeOf('src', 'src')) ?? childOf(folder, 'src');
    const top = await placeOf('routes', childOf(src, 'routes'));
    if (!top || !(await tree.kindOf(top))) return undefined;
    const assets = (await placeOf('assets', 'static')) ?? childOf(folder, 'static');
    const matchers = (await placeOf('params', childOf(src, 'params'))) ?? childOf(src, 'params');
    const base = basePathOf(await kit.get('paths', 'base'));
    const routes = async (tree: FileTree): Promise<Route[]> => {
      const isStatic = await isBuiltOn(['@sveltejs/adapter-static'], folder, tree);
      const all = await routesIn(top, matchers, tree);
      // Some other server sends a static build, and may send a page for any method.
      const isAlone = isStatic && !all.some(({ kind }) => kind === 'handler');
      const own = isAlone
        ? all.map((route) => (route.kind === 'page' ? { ...route, methods: undefined } : route))
        : all;
      const source = { file: childOf(folder, 'package.json') };
      const worker = await scriptIn(src, ['service-worker', 'service-worker/index'], tree);
      const inBase: Route[] = [
        ...(await withChoices(own, folder, tree)),
        ...(await routesOfHooks(src, own, base.path, tree)),
        ...(worker ? [{ kind: 'built', segments: ['service-worker.js'], source: { file: worker } } as const] : []),
        ...(await redirectOfTop(top, tree)),
        ...(await unfetchedGroupsIn(top, tree)),
        staticFolder('', assets),
        unknownBelow('_app', 'the build makes it', source),
        ...(isStatic ? [builtPages('.html', source)] : []),
        ...(await routesOfPackagesIn(folder, tree)),
      ];
      return [...below(base.path, inBase), ...base.others, ...(await customServerRoutes(folder, tree))];
    };
    const page = pagesWithBase(vitePage(folder, folder, [assets]), base.path);
    const pageOf = (path: string): Page | undefined => (isBundled(path, folder) ? page(path) : undefined);
    const library = (await isBuiltOn(['@sveltejs/package'], folder, tree)) ? childOf(src, 'lib') : undefined;
    return { name: 'SvelteKit', folder, knows: 'both', basePath: base.path, library, routes, pageOf };
  },
};

/** They stand in Svelte's config, or are given to the plugin in Vite's. */
async function settingsOf(folder: string, names: readonly string[], tree: FileTree): Promise<Setting> {
  const file = configAmong(folder, names, 'svelte.');
  if (file) return (await Setting.exportedBy(file, tree)).get('kit');
  const isUsed = await isBuiltOn(['@sveltejs/kit'], folder, tree);
  return pluginOptions(isUsed ? configAmong(folder, names, 'vite.') : undefined, /^sveltekit$/, tree);
}

async function routesIn(top: string, matchers: string, tree: FileTree): Promise<Route[]> {
  const all = (await routeFilesIn(top, tree)).map(({ file }) => file);
  const files = all.filter((file) => nameOf(file).startsWith('+'));
  const early = files.length === 0 && all.find((file) => /^(?:index|__layout)\.svelte$/.test(nameOf(file)));
  if (early) return [unknownBelow('', 'its routes are named as they were before SvelteKit 1', { file: early })];
  const routes: Route[] = [];
  for (const [folder, members] of groupBy(files, parentOf)) {
    const names = segmentsOf(relativePath(top, folder)).filter((name) => !isGroup(name));
    const segments = await Promise.all(names.map((name) => toSegment(name, matchers, tree)));
    const pages = members.filter((file) => /^\+page[.@]/.test(nameOf(file)));
    const file = pages.find((each) => !SCRIPTS.includes(extensionOf(each))) ?? pages[0];
    if (file && !(await onlyShowsNotFound(segments, pages, tree))) {
      routes.push({ kind: 'page', segments, methods: ['GET'], source: { file } });
      routes.push(...(await actionsIn(pages, segments, tree)));
    }
    const server = members.find((each) => /^\+server\.[jt]s$/.test(nameOf(each)));
    if (server) routes.push(...(await handlersIn(server, segments, ['fallback'], tree)));
  }
  return routes;
}

async function actionsIn(pages: readonly string[], segments: Segment[], tree: FileTree): Promise<Route[]> {
  const file = pages.find((each) => nameOf(each).startsWith('+page.server.'));
  const exports = file && (await tree.digest(exportsIn, file));
  if (!file || (exports && !exports.has('actions'))) return [];
  const line = exports ? exports.get('actions') : undefined;
  return [{ kind: 'handler', segments, methods: ['POST'], source: { file, line } }];
}

/** `[x+2e]` and `[u+00e9]` stand for characters. */
const ESCAPE = /\[[xu]\+([\da-f]{2,5})\]/g;

async function toSegment(name: string, matchers: string, tree: FileTree): Promise<Segment> {
  const unescaped = name.replace(ESCAPE, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));
  const segment = bracketSegment(unescaped, true);
  if (typeof segment === 'string') return segment;
  const [own = '', matcher, more] = segment.name.split('=');
  const file = matcher && more === undefined ? await scriptIn(matchers, [matcher], tree) : undefined;
  return { ...segment, name: own, ...(file && (await tree.digest(takenByMatcher, file))) };
}

const ONLY_DIGITS = /^\/\^(?:\\d|\[0-9\])\+\$\/$/;

/** Only comparisons, lists and a test for digits are understood. Any other matcher may take anything. */
function takenByMatcher(text: string, path: string): Pick<Parameter, 'values' | 'pattern'> | undefined {
  const { module } = new Script(text, path);
  const exported = module.exports.get('match');
  const match = exported && 'kind' in exported ? definitionOf(exported) : undefined;
  const [result, other] = match?.kind === 'function' ? match.returns : [];
  if (!result || other) return undefined;
  const tested = result.kind === 'call' && result.callee.kind === 'member' ? result.callee.object : undefined;
  if (tested && ONLY_DIGITS.test(module.source(definitionOf(tested)))) return { pattern: /^\d+$/ };
  const values = allowedBy(result)?.values;
  return values && { values };
}

/** As the two versions of Paraglide set the hook up. */
function localeHookIn(hooks: string): 'own' | 'from i18n' | undefined {
  if (/(?:=>|\{\s*return)\s*deLocalize(?:Url|Href)\([\w.]+\)/.test(hooks)) return 'own';
  return /\breroute\b[^=\n]*=\s*i18n\.reroute\(\)/.test(hooks) ? 'from i18n' : undefined;
}

function keepsPaths(i18n: string): boolean {
  return i18n.includes('createI18n(') && !i18n.includes('pathnames');
}

async function onlyDropsLocale(hooks: string, src: string, tree: FileTree): Promise<boolean> {
  const hook = await tree.digest(localeHookIn, hooks);
  const i18n = hook === 'from i18n' ? await scriptIn(src, ['lib/i18n'], tree) : undefined;
  return hook === 'own' || (i18n !== undefined && (await tree.digest(keepsPaths, i18n)) === true);
}

/** The hook changes a path by giving back any other than that of its URL. */
function pathsReroutedIn(text: string, path: string): Tested[] | undefined {
  const { module } = new Script(text, path);
  const exported = module.exports.get('reroute');
  const hook = exported && 'kind' in exported ? definitionOf(exported) : undefined;
  if (hook?.kind !== 'function' || /\.pathname\s*=[^=]/.test(text)) return undefined;
  const changed = hook.returns.filter(
    (each) => each.kind !== 'null' && module.source(definitionOf(each)) !== 'url.pathname',
  );
  return changed.flatMap(({ start }) => pathsReaching(start, module));
}

const mayRedirect = (text: string): boolean => /\bredirect\(/.test(text);

/** The outermost layout is loaded even where there is no page, and often stands in for the first one. */
async function redirectOfTop(top: string, tree: FileTree): Promise<Route[]> {
  const file = await scriptIn(top, ['+layout.server', '+layout'], tree);
  const redirects = file !== undefined && (await tree.digest(mayRedirect, file));
  return redirects ? [{ kind: 'unknown', segments: [], cause: 'the layout may redirect it', source: { file } }] : [];
}

async function routesOfHooks(src: string, routes: readonly Route[], base: string, tree: FileTree): Promise<Route[]> {
  const universal = await scriptIn(src, ['hooks', 'hooks/index'], tree);
  const server = await scriptIn(src, ['hooks.server', 'hooks.server/index'], tree);
  return [
    ...(universal ? await reroutedBy(universal, src, routes, tree) : []),
    ...(server ? answeredBy(await middlewareIn(server, tree), routes, base) : []),
  ];
}

async function reroutedBy(file: string, src: string, routes: readonly Route[], tree: FileTree): Promise<Route[]> {
  const exports = await tree.digest(exportsIn, file);
  if (exports && !exports.has('reroute')) return [];
  const unknown = unknownPages('the hook "reroute" changes paths', { file, line: exports?.get('reroute') });
  if (!(await onlyDropsLocale(file, src, tree))) {
    const paths = (await tree.digest(pathsReroutedIn, file)) ?? [EVERY_PATH];
    return paths.some(isEverywhere) ? [unknown] : paths.map((path) => unknownAt(path, unknown.cause, unknown.source));
  }
  const locale = { ...optionalLocale(), isOptional: false };
  return routes.map(({ segments }) => ({ ...unknown, segments: [locale, ...segments] }));
}
