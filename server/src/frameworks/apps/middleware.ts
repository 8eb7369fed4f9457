// Code that sees a request before the routes do. It may rewrite the path, or answer some paths by itself.
import { toWords } from '../../extract/strings/names';
import type { FileTree } from '../../files/file-tree';
import { matchSegments } from '../../routes/matching';
import { type Route, type Source, segmentsOf, unknownBelow } from '../../routes/route';
import { type Call, lastName, named, type Template } from '../../syntax/expression';
import { constantText } from '../../syntax/resolve';
import { detach } from '../../text/detach';
import { fileOfImport } from '../modules/imports';
import { LOCALE_NAMES } from './folder-routes';
import { EVERY_PATH, pathsReaching, pathTestedBy, type Tested, unknownAt } from './path-tests';
import { Script } from './setting';

interface NamedPath extends Tested {
  readonly source: Source;
  /** It is rewritten only by putting a locale before it. */
  readonly getsLocale?: boolean;
}

export interface Middleware {
  /** The paths that it rewrites: those that it tests for first, or else all. */
  readonly rewrites: readonly NamedPath[];
  /** The paths that it looks out for. */
  readonly paths: readonly NamedPath[];
  /** The modules that it imports. */
  readonly modules: readonly string[];
}

export const REWRITES = 'the middleware rewrites paths';

const PATH_NAME = /^path(?:name)?$/;
const DEEPEST_IMPORT = 3;
const MOST_FILES = 60;
const MOST_REWRITES = 200;
/** What a file must mention to have a say about requests. */
const HANDLES_REQUESTS = /middleware|NextRe|\bHandle\b|pathname|\.path\b/i;

/** With the files of the project that it imports. */
export async function middlewareIn(file: string, tree: FileTree): Promise<Middleware> {
  const depths = new Map([[file, 0]]);
  const parts: Middleware[] = [];
  const packages: string[] = [];
  for (const [each, depth] of depths) {
    const part = await tree.digest(depth === 0 ? readMiddleware : readHelper, each);
    if (part) parts.push(part);
    for (const module of part?.modules ?? []) {
      const imported = await fileOfImport(module, each, tree);
      if (!imported) packages.push(module);
      else if (depth < DEEPEST_IMPORT && depths.size < MOST_FILES && !depths.has(imported))
        depths.set(imported, depth + 1);
    }
  }
  const rewrites = parts.flatMap((part) => part.rewrites);
  return { rewrites, paths: parts.flatMap((part) => part.paths), modules: packages };
}

function readHelper(text: string, path: string): Middleware | undefined {
  return HANDLES_REQUESTS.test(text) || /^\s*export [*{]/.test(text) ? readMiddleware(text, path) : undefined;
}

function readMiddleware(text: string, path: string): Middleware {
  const script = new Script(text, path);
  const { module } = script;
  const calls = module.all('call').filter(isRewrite).slice(0, MOST_REWRITES);
  const getsLocale = calls.length === 1 && module.all('template').some(putsLocaleFirst);
  const rewrites = calls.flatMap((call) => {
    const source = script.sourceAt(call.start);
    return pathsReaching(call.start, module).map((tested) => ({ ...tested, source, getsLocale }));
  });
  const reexported = [...module.exports.values()].flatMap((value) => ('kind' in value ? [] : [value.module]));
  const modules = [...module.imports.map((each) => each.module), ...reexported, ...module.exportsAllOf];
  return {
    rewrites: module.gaveUp ? [{ ...EVERY_PATH, source: { file: path } }] : rewrites,
    paths: module.all('string').flatMap((literal) => {
      const tested = pathTestedBy(literal);
      return tested ? [{ ...tested, source: script.sourceAt(literal.start) }] : [];
    }),
    modules: [...new Set(modules)].map(detach),
  };
}

// biome-ignore format: a list of names
const ERROR_PAGES = [
  '/404', '/not-found', '/_not-found', '/403', '/401', '/500', '/unauthorized', '/forbidden', '/blocked', '/maintenance',
];

/** A rewrite to an error page makes no path work. Astro also rewrites by giving a path to `next`. */
function isRewrite({ callee, args: [first, options] }: Call): boolean {
  const path = constantText(first?.kind === 'call' ? first.args[0] : first);
  const status = options?.kind === 'object' ? named(options.properties, 'status') : undefined;
  if (!first || ERROR_PAGES.includes(path ?? '') || (status?.kind === 'number' && status.value >= 400)) return false;
  if (lastName(callee) === 'rewrite') return true;
  return callee.kind === 'name' && callee.name === 'next' && callee.scope.lookUp('next')?.kind === 'parameter';
}

/** As in `/${locale}${pathname}`. */
function putsLocaleFirst({ pieces }: Template): boolean {
  const [start, first, ...others] = pieces.filter(({ value }) => value !== '');
  const namesIn = (piece: typeof start): string[] =>
    piece?.kind === 'interpolation' ? (toWords(lastName(piece.value) ?? '').match(/[a-z]+/g) ?? []) : [];
  const isPath = others.flatMap(namesIn).some((word) => PATH_NAME.test(word));
  return start?.value === '/' && namesIn(first).some((word) => LOCALE_NAMES.includes(word)) && isPath;
}

export function rewrittenAt(path: NamedPath): Route {
  return unknownAt(path, REWRITES, path.source);
}

/** A path that it looks out for and that no route has is one that it answers. The others it only guards. */
export function answeredBy({ paths }: Middleware, routes: readonly Route[], basePath = '/'): Route[] {
  return paths.flatMap(({ path, isPrefix, source }): Route[] => {
    const names = segmentsOf(path.startsWith(`${basePath}/`) ? path.slice(basePath.length) : path);
    const isAtOrBelow = ({ segments }: Route): boolean => {
      const texts = segments.filter((segment) => typeof segment === 'string');
      return names.every((name, index) => texts[index] === name);
    };
    const cause = 'the middleware may answer it';
    // A guard whose path is misspelt guards nothing.
    const below = { ...unknownBelow(names, cause, source), isUnlikeKnown: true };
    if (isPrefix && !routes.some(isAtOrBelow)) return [below];
    const isServed = routes.some(({ segments }) => matchSegments(segments, names));
    return isServed || isPrefix ? [] : [{ ...below, segments: names }];
  });
}
