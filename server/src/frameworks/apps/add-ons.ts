// The paths that packages add to an application: Nuxt's modules, Astro's integrations, and the plugins of the others.
import type { FileTree } from '../../files/file-tree';
import { childOf } from '../../files/paths';
import { ANYTHING, type Route, type Segment, type Source, segmentsOf, unknownBelow } from '../../routes/route';
import { argumentOf, callOf, type Expression, lastName } from '../../syntax/expression';
import { constantText } from '../../syntax/resolve';
import { bindingOf, contains } from '../../syntax/scope';
import { detach } from '../../text/detach';
import { manifestIn } from '../project-files';
import { ANY_PAGE, unknownPages } from './folder-routes';
import { routesOfOwnPlugins } from './own-plugins';
import { PLAIN_PATH } from './path-tests';
import { textWithHoles } from './rules';
import { Script, type Setting, sourceOf } from './setting';

/** A word in a package's name, and its paths. A last `*` stands for any text, and `pages` for all but files. */
// biome-ignore format: one line a word
const PATHS: ReadonlyMap<string, readonly string[]> = new Map([
  ['sitemap', ['/sitemap*', '/__sitemap__/*', '/robots.txt']],
  ['robots', ['/robots.txt']],
  ['seo', ['/sitemap*', '/robots.txt', '/_og/*', '/__og-image__/*']],
  ['pwa', ['/manifest.webmanifest', '/manifest.json', '/sw.js', '/registerSW.js', '/dev-sw.js', '/pwa-*', '/apple-touch-icon*']],
  ['serwist', ['/sw.js']],
  ['webmanifest', ['/manifest.webmanifest', '/favicon*', '/apple-touch-icon*', '/icons/*']],
  ['favicons', ['/favicon*', '/apple-touch-icon*', '/manifest.webmanifest']],
  ['feed', ['/feed*', '/rss*', '/atom*']],
  ['llms', ['/llms*', '/raw/*']],
  ['pagefind', ['/pagefind/*']],
  ['partytown', ['/~partytown/*']],
  ['keystatic', ['/keystatic/*', '/api/keystatic/*']],
  ['payloadcms', ['/admin/*', '/api/*']],
  ['tinacms', ['/admin/*']],
  ['decap', ['/admin/*', '/oauth/*']],
  ['netlify-cms', ['/admin/*']],
  ['studiocms', ['pages']],
  ['starlight', ['pages']],
  ['auth0', ['/auth/*']],
  ['kinde', ['/api/login', '/api/logout', '/api/register', '/api/callback']],
  ['logto', ['/sign-in', '/sign-out', '/callback']],
  ['better-auth', ['/api/auth/*']],
  ['auth-astro', ['/api/auth/*']],
  ['auth-utils', ['/api/_auth/*']],
  ['oidc-auth', ['/auth/*', '/api/_auth/*']],
  ['auth-sveltekit', ['/auth/*']],
  ['trpc-sveltekit', ['/trpc/*']],
  ['nuxt-content', ['/api/_content/*', '/__nuxt_content/*']],
  ['nuxthub', ['/api/_hub/*']],
  ['nuxt-image', ['/_ipx/*']],
  ['og-image', ['/_og/*', '/__og-image__/*']],
  ['dcloudio', ['/static/*', 'pages']],
  ['nuxt-studio', ['/_studio/*']],
]);

function routesOfPackage(name: string, source: Source): Route[] {
  const words = `-${name.replace(/[^a-z\d]+/g, '-')}-`;
  const paths = [...PATHS].flatMap(([word, each]) => (words.includes(`-${word}-`) ? each : []));
  return paths.map((path) => addedBy(name, path, source));
}

/** Their packages serve nothing but what the table has. */
const FRAMEWORK_SCOPES = ['@nuxt/', '@astrojs/'];
const FRAMEWORK_WORDS = ['nuxt', 'astro', 'vue', 'module', 'integration', 'plugin', 'vite'];

/** A module or an integration that is not known may serve what is named after it, as `@nuxtjs/mcp-toolkit` does `/mcp`. */
export function routesOfModule(name: string, source: Source): Route[] {
  const known = routesOfPackage(name, source);
  if (known.length > 0 || FRAMEWORK_SCOPES.some((scope) => name.startsWith(scope))) return known;
  const words = name.replace(/^@[^/]*\//, '').split(/\W+/);
  const word = words.find((each) => each !== '' && !FRAMEWORK_WORDS.includes(each));
  const starts = word === undefined ? [] : ['/', '/api/', '/_', '/api/_'];
  return starts.map((start) => addedBy(name, `${start}${word}/*`, source));
}

export function addedBy(name: string, path: string, source: Source): Route {
  const segments = path === 'pages' ? [ANY_PAGE] : segmentsOf(path).map(toSegment);
  return { kind: 'unknown', segments, cause: `${name} may add it`, addOn: name, source };
}

function toSegment(written: string): Segment {
  if (!written.endsWith('*')) return written;
  return /^\*+$/.test(written) ? ANYTHING : { name: '', prefix: written.slice(0, -1) };
}

/** These are no plugins, but commands that add to the build. */
const WRITE_FILES = ['tinacms', 'pagefind'];

/** Of all packages that the folder's `package.json` names, and of its own plugins. */
export async function routesOfPackagesIn(folder: string, tree: FileTree): Promise<Route[]> {
  const source = { file: childOf(folder, 'package.json') };
  const names = [...((await manifestIn(folder, tree))?.uses.keys() ?? [])];
  // The package `feed` and its like only write text, for a handler of the application.
  const plugins = names.filter((name) => /\W/.test(name) || WRITE_FILES.includes(name));
  return [...plugins.flatMap((name) => routesOfPackage(name, source)), ...(await routesOfOwnPlugins(folder, tree))];
}

/** A package that is given a path, as in `admin({ route: '/cms' })`, may well serve it. */
export async function routesOfOptions(name: string, options: Setting): Promise<Route[]> {
  const excluded = (await options.get('exclude')).texts;
  const paths = options.allTexts.filter(({ text }) => PLAIN_PATH.test(text) && !excluded.includes(text));
  return paths.map(({ text, source }) => unknownBelow(text, `${name} may add it`, source));
}

/** The functions by which a module, an integration or a hook adds routes. Those for pages add nothing to the server. */
const ADD_PAGES = ['extendPages', 'extendRoutes', 'pages:extend', 'addRoute'];
const ADD_ROUTES = [...ADD_PAGES, 'injectRoute', 'addServerHandler', 'addDevServerHandler', 'addServerMiddleware'];
/** A hook may also push onto one of Nitro's lists. */
const ROUTE_LISTS = ['handlers', 'serverHandlers', 'devHandlers'];
const PATH_KEYS = ['pattern', 'route', 'path'];

/** What a script of the project adds by those. */
export function routesAddedIn(text: string, file: string): Route[] {
  if (![...ADD_ROUTES, ...ROUTE_LISTS].some((name) => text.includes(name))) return [];
  const script = new Script(text, file);
  const { module } = script;
  const calls = module.all('call').filter(({ callee }) => addsRoute(callee));
  const hooks = module.all('object').flatMap(({ properties }) => properties);
  const named = module.all('call').filter(({ args }) => ADD_ROUTES.includes(constantText(args[0]) ?? ''));
  const places = [...calls, ...named, ...hooks.filter(({ name }) => ADD_ROUTES.includes(name ?? ''))];
  return places.flatMap((place) => {
    const source = script.sourceAt(place.start);
    const paths = hooks.filter((each) => contains(place, each) && PATH_KEYS.includes(each.name ?? ''));
    const cause = 'a script adds routes';
    if (paths.length === 0) {
      const code = module.source(place);
      if (!/\b(?:push|unshift|inject\w+|addRoute)\(|\.path\s*=[^=]/.test(code)) return [];
      return [{ ...unknownPages(cause, source), isInBrowser: ADD_PAGES.some((name) => code.includes(name)) }];
    }
    const values = paths.flatMap(({ value }) => argumentsFor(value) ?? [value]);
    return values.map((value) => {
      const path = detach(textWithHoles(value));
      const end = path.search(/[:[*\uFDE7]/);
      if (end < 0) return { kind: 'unknown', segments: segmentsOf(path), cause, source } as const;
      const start = segmentsOf(path.slice(0, path.lastIndexOf('/', end) + 1));
      const suffix = /\.\w+$/.exec(path.slice(end))?.[0];
      if (suffix)
        return { kind: 'unknown', segments: [...start, { name: '', isRest: true, suffix }], cause, source } as const;
      return start.length > 0 ? unknownBelow(start, cause, source) : unknownPages(cause, source);
    });
  });
}

function addsRoute(callee: Expression): boolean {
  const list = callee.kind === 'member' && callee.name === 'push' ? callee.object : undefined;
  const isOfConfig = list?.kind === 'member' && /nitro|config|options/i.test(lastName(list.object) ?? '');
  return isOfConfig ? ROUTE_LISTS.includes(lastName(list) ?? '') : ADD_ROUTES.includes(lastName(callee) ?? '');
}

/** What each call gives to the parameter of a helper. Nothing unless the helper is only ever called. */
function argumentsFor(value: Expression): Expression[] | undefined {
  const parameter = bindingOf(value);
  const helper = parameter?.scope.owner;
  if (parameter?.kind !== 'parameter' || helper?.parent?.kind !== 'assignment') return undefined;
  const { target } = helper.parent;
  const uses = bindingOf(target)?.references.filter((each) => each !== target) ?? [];
  const given = uses.flatMap((use) => {
    const call = callOf(use);
    return (call && argumentOf(call, helper.parameters.indexOf(parameter))) ?? [];
  });
  return given.length > 0 && given.length === uses.length ? given : undefined;
}

const ANY_PICTURE = { ...ANYTHING, pattern: /\.(?:png|jpe?g|webp|avif|gif)$/i };

/** A service of pictures gets the paths of the framework's component for them, unless it is one of the `local` ones. */
export function picturesOfLoader(loader: Setting, local: readonly string[]): Route[] {
  const [first] = loader.values;
  if (!first || loader.texts.every((name) => local.includes(name))) return [];
  return [
    { kind: 'unknown', segments: [ANY_PICTURE], cause: 'a service of pictures may have it', source: sourceOf(first) },
  ];
}
