// What the middleware of Next.js, which newer versions call the proxy, does to the routes.
import type { FileTree } from '../../files/file-tree';
import { ANYTHING, type Route, type Segment, unknownBelow } from '../../routes/route';
import { below, isLocale, optionalLocale } from '../apps/folder-routes';
import { answeredBy, type Middleware, middlewareIn, REWRITES, rewrittenAt } from '../apps/middleware';
import { patternSegments } from '../apps/path-patterns';
import { isEverywhere } from '../apps/path-tests';
import { Setting } from '../apps/setting';

/** These rewrite a path only to put its locale before it. */
const ADD_LOCALE = ['next-intl/middleware', 'next-international/middleware', 'next-i18n-router', 'next-intlayer'];
/** These only let a request pass, or send it to a page to sign in. */
const GUARDS = ['next-auth', 'next/', '@clerk/', '@kinde-oss/', '@auth0/', '@supabase/', '@nosecone/', '@arcjet/'];

/** Their middleware is a store's, and sees no request. */
const STORES = ['zustand/', 'redux', '@redux'];

/** `routes` are those of the files, without a base path. */
export async function withMiddleware(routes: readonly Route[], file: string, tree: FileTree): Promise<Route[]> {
  const middleware = await middlewareIn(file, tree);
  const hasLocales = routes.some(({ segments }) => isLocale(segments[0]));
  const rewrites = hasForeignPart(middleware)
    ? [{ path: '/', isPrefix: true, source: { file } }]
    : middleware.rewrites.filter(({ getsLocale }) => !(getsLocale && hasLocales));
  const everywhere = rewrites.find(isEverywhere);
  const rewritten: Route[] = everywhere
    ? (await matchedBy(file, tree)).map((segments) => ({ ...unknownBelow('', REWRITES, everywhere.source), segments }))
    : rewrites.map(rewrittenAt);
  return [...routes.flatMap(withoutLocale), ...answeredBy(middleware, routes), ...rewritten];
}

/** The middleware of a package may do anything. */
function hasForeignPart({ modules }: Middleware): boolean {
  const isKnown = (module: string): boolean =>
    [...ADD_LOCALE, ...GUARDS, ...STORES].some((name) => module.startsWith(name));
  return modules.some((module) => /middleware/i.test(module) && !isKnown(module));
}

/** Where pages start with a locale, the middleware is there to supply it. */
function withoutLocale(route: Route): Route[] {
  const [first, ...segments] = route.segments;
  return isLocale(first) ? below([optionalLocale([], first.name)], [{ ...route, segments }]) : [route];
}

async function matchedBy(file: string, tree: FileTree): Promise<Segment[][]> {
  const matcher = await (await Setting.exportedBy(file, tree, 'config')).get('matcher');
  const sources = await matcher.get('source');
  if (!matcher.isSet || sources.unknown) return [[ANYTHING]];
  return [...matcher.texts, ...sources.texts].map(patternSegments);
}
