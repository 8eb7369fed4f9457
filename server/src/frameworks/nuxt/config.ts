// The routes that the config of Nuxt adds: rules, proxies, handlers and modules.
import { ANYTHING, type Route, type Segment, segmentsOf, unknownBelow, unknownFilesBelow } from '../../routes/route';
import { routesAddedIn, routesOfModule, routesOfOptions } from '../apps/add-ons';
import { proxiesIn, proxyTo } from '../apps/proxies';
import { textWithHoles } from '../apps/rules';
import { type Setting, sourceOf } from '../apps/setting';
import { fileOfImport } from '../modules/imports';
import { routerSegments } from './files';

const PROXIES = [['proxy'], ['vite', 'server', 'proxy']];
/** Lists of things that are served at a path, and the key that names it. */
// biome-ignore format: one line a list
const MOUNTS = [
  [['serverHandlers'], 'route'],
  [['devServerHandlers'], 'route'],
  [['nitro', 'handlers'], 'route'],
  [['nitro', 'publicAssets'], 'baseURL'],
  [['serverMiddleware'], 'path'],
] as const;
/** The keys of modules that serve the paths which they are given. */
const SERVING_MODULES = ['feed', 'feedme', 'sitemap', 'redirect', 'scalar', 'studio'];

export async function routesOfConfig(config: Setting): Promise<Route[]> {
  const routes: Route[] = [];
  for (const keys of [['routeRules'], ['nitro', 'routeRules']])
    routes.push(...(await rulesIn(await config.get(...keys))));
  for (const keys of PROXIES) routes.push(...(await proxiesIn(await config.get(...keys))));
  for (const { key = '', setting, source } of await (await config.get('nitro', 'devProxy')).entries()) {
    const [target] = setting.texts.length > 0 ? setting.values : (await setting.get('target')).values;
    routes.push(proxyTo(key, textWithHoles(target?.expression), source, ''));
  }
  for (const [keys, key] of MOUNTS) routes.push(...(await mountsIn(await config.get(...keys), key)));
  for (const { key, source } of await (await config.get('image', 'alias')).entries())
    if (key) routes.push(unknownBelow(key, 'it is an alias for pictures on another server', source));
  for (const key of SERVING_MODULES)
    routes.push(...(await routesOfOptions(`the module ${key}`, await config.get(key))));
  for (const key of ['modules', 'buildModules']) routes.push(...(await routesOfModules(await config.get(key))));
  for (const file of new Set(config.values.map(({ script }) => script.path)))
    routes.push(...((await config.tree.digest(routesAddedIn, file)) ?? []));
  return routes;
}

function ruleSegments(pattern: string): Segment[] {
  return segmentsOf(pattern).flatMap((name) => {
    if (name.startsWith('**')) return [ANYTHING];
    return name === '*' ? [{ name: '' }] : routerSegments(name);
  });
}

async function rulesIn(rules: Setting): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { key, setting, source } of await rules.entries()) {
    const [redirect, proxy] = [await setting.get('redirect'), await setting.get('proxy')];
    if ((!redirect.isSet && !proxy.isSet) || (key === undefined && onlySetsOptions(setting))) continue;
    const segments = ruleSegments(key ?? '');
    const target = textWithHoles(proxy.values[0]?.expression);
    if (key === undefined) routes.push(unknownBelow('', 'the route rules are computed', source));
    else if (!proxy.isSet) routes.push({ kind: 'redirect', segments, to: redirect.texts[0], source });
    else if (key.endsWith('/**') && /^[^/].*\/\*\*$/.test(target))
      routes.push(proxyTo(key.slice(0, -3), target.slice(0, -3), source, ''));
    else routes.push({ kind: 'unknown', segments, cause: 'a proxy hands it to another server', source });
  }
  return routes;
}

/** Rules that are computed in place, most often for a cache, and that lead nowhere else. */
function onlySetsOptions({ values }: Setting): boolean {
  return values.every(({ expression, script }) => {
    const code = expression?.kind === 'call' ? script.module.source(expression) : '';
    return /\{\s*(?:swr|isr|ssr|cache|prerender|headers|cors|robots)\b/.test(code) && !/redirect|proxy/i.test(code);
  });
}

/** Nuxt 2 also takes a map from paths to handlers, and handlers that see every request. */
async function mountsIn(list: Setting, key: string): Promise<Route[]> {
  const routes: Route[] = [];
  const cause = 'the config serves something there';
  for (const value of list.values) {
    const named = await list.only(value).get(key);
    const keys = (await list.only(value).entries()).flatMap((entry) => (entry.key?.startsWith('/') ? [entry.key] : []));
    const paths = [...named.texts, ...keys].map((path) => path.replace(/[:*].*/, ''));
    // Without a base, more public files lie at the top.
    if (key === 'baseURL' && !named.isSet) routes.push(unknownFilesBelow([], cause, sourceOf(value)));
    else if (paths.length === 0 && (key !== 'route' || named.unknown)) paths.push('/');
    routes.push(...paths.map((path) => unknownBelow(path, cause, sourceOf(value))));
  }
  return routes;
}

async function routesOfModules(modules: Setting): Promise<Route[]> {
  const routes: Route[] = [];
  const { tree } = modules;
  for (const value of modules.values) {
    const [name] = modules.only(value).texts;
    const file = name === undefined ? undefined : await fileOfImport(name, value.script.path, tree);
    if (file) routes.push(...((await tree.digest(routesAddedIn, file)) ?? []));
    else if (name !== undefined) routes.push(...routesOfModule(name, sourceOf(value)));
  }
  return routes;
}
