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

/** `routes` are those of the files and of the config's rules, without a base path. */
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
  return [...withStartSupplied(routes), ...answeredBy(middleware, routes), ...rewritten];
}

/** The middleware of a package may do anything. */
function hasForeignPart({ modules }: Middleware): boolean {
  const isKnown = (module: string): boolean =>
    [...ADD_LOCALE, ...GUARDS, ...STORES].some((name) => module.startsWith(name));
  return modules.some((module) => /middleware/i.test(module) && !isKnown(module));
}

/** Where a page starts with a locale, or all start with one parameter such as a country, the middleware is there to supply it. */
function withStartSupplied(routes: readonly Route[]): Route[] {
  const nameOf = (first: Segment | undefined) => (typeof first === 'object' && !first.isRest ? first.name : undefined);
  const names = new Set(routes.filter(({ kind }) => kind === 'page').map(({ segments }) => nameOf(segments[0])));
  const [shared] = names.size === 1 ? names : [];
  return routes.flatMap((route) => {
    const [first, ...segments] = route.segments;
    if (isLocale(first)) return below([optionalLocale([], first.name)], [{ ...route, segments }]);
    const isSupplied = shared !== undefined && nameOf(first) === shared;
    return isSupplied ? below([{ name: shared, isOptional: true }], [{ ...route, segments }]) : [route];
  });
}

async function matchedBy(file: string, tree: FileTree): Promise<Segment[][]> {
  const matcher = await (await Setting.exportedBy(file, tree, 'config')).get('matcher');
  const sources = await matcher.get('source');
  if (!matcher.isSet || sources.unknown) return [[ANYTHING]];
  return [...matcher.texts, ...sources.texts].map(patternSegments);
}
