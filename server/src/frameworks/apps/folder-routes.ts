// What the frameworks whose routes are files have in common.
import type { FileTree } from '../../files/file-tree';
import { childOf, joinPath, relativePath, resolvePath } from '../../files/paths';
import { filesUnder } from '../../files/repository';
import {
  ANYTHING,
  isGroup,
  type Parameter,
  type Route,
  type Segment,
  type Source,
  segmentsOf,
  type UnknownPaths,
  unknownBelow,
} from '../../routes/route';
import { type Call, lastName } from '../../syntax/expression';
import { constantText } from '../../syntax/resolve';
import { manifestIn } from '../project-files';
import { type Setting, sourceOf, type Value } from './setting';

export const SCRIPTS = ['ts', 'js', 'mjs', 'mts', 'cjs', 'cts', 'tsx', 'jsx'];

/** Any path that does not end in the name of a file. */
export const ANY_PAGE: Parameter = { ...ANYTHING, pattern: /(?:^|\/)\.?[^./]*$/ };

export function unknownPages(cause: string, source: Source): UnknownPaths {
  return { kind: 'unknown', segments: [ANY_PAGE], cause, source };
}

/** A static build writes each page to a file, whose name ends like this and may be linked to. */
export function builtPages(ending: 'index.html' | '.html', source: Source): UnknownPaths {
  const name = ending === '.html' ? { name: '', suffix: ending, needsExtension: true } : ending;
  return { kind: 'unknown', segments: [ANYTHING, name], cause: 'a static build may write it', source };
}

/** The first script of one of these names, which are given without their extensions. */
export function scriptIn(folder: string, names: readonly string[], tree: FileTree): Promise<string | undefined> {
  const paths = names.flatMap((name) => SCRIPTS.map((extension) => joinPath(folder, `${name}.${extension}`)));
  return tree.first(paths, 'file');
}

export function configAmong(folder: string, names: readonly string[], start: string): string | undefined {
  const name = names.find((each) => each.startsWith(start));
  return name && childOf(folder, name);
}

/** Whether the folder's package is built on one of these packages. A library for them names them as its peers. */
export async function isBuiltOn(packages: readonly string[], folder: string, tree: FileTree): Promise<boolean> {
  const manifest = await manifestIn(folder, tree);
  return packages.some((name) => manifest?.uses.has(name) && !manifest.peers.has(name));
}

/** Each file with the names that lead to it. Folders such as `.well-known` count. */
export async function routeFilesIn(top: string, tree: FileTree): Promise<{ file: string; names: string[] }[]> {
  const files = await filesUnder(top, tree, (name) => name === 'node_modules');
  return files.map((file) => ({ file, names: relativePath(top, file).split('/') }));
}

/** Git leaves the folder of a submodule empty until that is fetched, and a group has no other reason to be. */
export async function unfetchedGroupsIn(top: string, tree: FileTree): Promise<UnknownPaths[]> {
  const routes: UnknownPaths[] = [];
  for (const [name, kind] of await tree.list(top)) {
    const file = childOf(top, name);
    if (kind === 'folder' && isGroup(name) && (await tree.list(file)).size === 0)
      routes.push(unknownPages('a group of routes is empty, as a submodule is until it is fetched', { file }));
  }
  return routes;
}

/** `[id]`, `[[id]]`, `[...path]` or `feed-[id].xml`. Several parameters in one name count as one. */
export function bracketSegment(written: string, mayRestBeEmpty: boolean): Segment {
  const [open, close] = [written.indexOf('['), written.lastIndexOf(']')];
  if (open < 0 || close < open) return written;
  const [prefix, suffix] = [written.slice(0, open), written.slice(close + 1)];
  const inner = written.slice(open, close + 1);
  const name = inner.replace(/\[+(?:\.\.\.)?|\]+/g, '');
  const isRest = inner.includes('[...');
  if (prefix || suffix) return { name, isRest, prefix, suffix };
  return { name, isRest, isOptional: /^\[\[[^\]]*\]\]$/.test(inner) || (isRest && mayRestBeEmpty) };
}

export const LOCALE_NAMES = ['locale', 'lang', 'lng', 'language'];
/** `en`, `pt-BR` or `zh-Hant`. */
const LOCALE_CODE = /^[a-z]{2,3}(?:[-_][a-z\d]{2,4}){0,2}$/i;

export function isLocale(segment: Segment | undefined): segment is Parameter {
  return typeof segment === 'object' && !segment.isRest && LOCALE_NAMES.includes(segment.name.toLowerCase());
}

/** The prefix that a site in several languages may put before a path. */
export function optionalLocale(locales: readonly string[] = [], name = 'locale'): Parameter {
  return { name, isOptional: true, ...(locales.length > 0 ? { values: locales } : { pattern: LOCALE_CODE }) };
}

export function below<Kind extends Route>(prefix: string | readonly Segment[], routes: readonly Kind[]): Kind[] {
  const head = typeof prefix === 'string' ? segmentsOf(prefix) : prefix;
  return routes.map((route) => ({ ...route, segments: [...head, ...route.segments] }));
}

export interface BasePath {
  readonly path: string;
  /** Where the base path depends on the environment, the routes are taken to start at `/`, and these cover the others. */
  readonly others: readonly Route[];
}

export function basePathOf(setting: Setting): BasePath {
  const paths = setting.texts.filter((text) => !/^(?:\.|\w+:|\/\/)/.test(text) && segmentsOf(text).length > 0);
  const [first] = setting.values;
  if (setting.values.length === 1 && paths[0]) return { path: `/${segmentsOf(paths[0]).join('/')}`, others: [] };
  const cause = 'the base path depends on the environment';
  return { path: '/', others: first ? paths.map((path) => unknownBelow(path, cause, sourceOf(first))) : [] };
}

const JOINS_PATHS = ['resolve', 'join', 'fileURLToPath', 'URL'];
const OWN_FOLDER = ['__dirname', 'import.meta.dirname', 'import.meta.url', 'process.cwd()'];

/** The folder that a setting names, from `top`. Nothing if it is computed. */
export function folderSetting(setting: Setting, top: string, usual: string): string | undefined {
  const paths = new Set(setting.values.map(pathOf));
  const [path = usual] = paths;
  return paths.size > 1 || paths.has(undefined) ? undefined : resolvePath(top, path);
}

/** Also `path.resolve(__dirname, 'src')` and `fileURLToPath(new URL('./src', import.meta.url))`. */
function pathOf({ expression, script }: Value): string | undefined {
  if (!expression) return undefined;
  if (OWN_FOLDER.includes(script.module.source(expression))) return '.';
  if (!(expression.kind === 'call' && joinsPaths(expression))) return constantText(expression);
  const parts = expression.args.map((argument) => pathOf({ expression: argument, script }));
  return parts.includes(undefined) ? undefined : parts.join('/');
}

function joinsPaths({ callee }: Call): boolean {
  return JOINS_PATHS.includes(lastName(callee) ?? '');
}
