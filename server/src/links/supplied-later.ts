// A link can work although no file is there: a build makes it, a bundler finds it, or the server answers by a rule.
import { parse } from 'jsonc-parser';
import type { FileTree } from '../files/file-tree';
import { childOf, contains, extensionOf, joinPath, nameOf, parentOf, relativePath } from '../files/paths';
import { isIgnored, type Spelling } from '../files/repository';
import type { UncheckedCause } from '../rules/targets';
import { detach } from '../text/detach';
import { removeDotSegments } from '../uri/resolve';
import { type Address, decodePath, splitUrl } from './address';
import type { Link } from './link';
import type { Context } from './project';
import { type Resolution, type Unchecked, unchecked, uncheckedBecause } from './resolution';
import { fromRouteMatch } from './route-links';
import { writtenByScript } from './script-outputs';

/** The extensions of the files from which a build makes one of each kind. */
// biome-ignore format: one line a kind
const SOURCES: ReadonlyMap<string, readonly string[]> = new Map([
  ['html', ['md', 'mdx', 'markdown', 'rst', 'adoc', 'qmd', 'rmd', 'Rmd', 'ipynb', 'njk', 'liquid', 'pug', 'hbs', 'ejs', 'haml', 'astro', 'html.erb', 'html.md', 'html.in']],
  ['css', ['scss', 'sass', 'less', 'styl']],
  ['js', ['ts', 'tsx', 'jsx', 'coffee']],
]);
/** The usual names of the folders that a build or a package manager fills. */
// biome-ignore format: a list of names
const OUTPUT_FOLDERS = [
  'dist', 'build', '_build', '_site', 'out', 'target', 'coverage', 'node_modules', 'bower_components', 'storybook-static',
  '.output', '.next', '.nuxt', '.svelte-kit', '.vercel',
];
/** What a host or its server answers by itself, in any site. `__` is Firebase's. */
export const HOST_FOLDERS = ['cgi-bin', 'cdn-cgi', '_vercel', '.netlify', '__', 'socket.io'];
const SCRIPTS = ['php', 'cgi', 'asp', 'aspx', 'jsp'];
const POSTCSS = ['pcss', 'postcss'];
const START_UP_SCRIPT = /^_*(?:env|env[-.]config|(?:app-|runtime-)?config|runtime-env)\.js$/i;

const STOPS_AT_TOP = 'it works if the folder "public" is the top of the site';

export const IS_IGNORED: UncheckedCause = { clause: 'Git ignores it, so a build may make it' };
export const IGNORED_BY_GIT: Unchecked = { ...unchecked('built'), cause: IS_IGNORED };

/** `name` is that of a file at the top of an application. */
export function writtenAtStartUp(name: string): Unchecked | undefined {
  const clause = 'such a file of settings is usually written when the application starts';
  return START_UP_SCRIPT.test(name) ? uncheckedBecause('built', clause) : undefined;
}

/** Whether a path within a project lies in what was built from it. */
export function isInOutput(folder: string, path: string): boolean {
  return relativePath(folder, path)
    .split('/')
    .some((name) => OUTPUT_FOLDERS.includes(name));
}

/** `at` is the first part of the address that does not exist. */
export async function suppliedLater(
  link: Link,
  address: Address,
  at: string,
  context: Context,
): Promise<Resolution | undefined> {
  const { tree, facts } = context;
  const source = await sourceOf(address.path, tree);
  if (source) return unchecked('built', { address, destination: { file: source, kind: 'file', named: address.path } });
  if (await isForBundler(link, facts.path, tree)) return unchecked('bundler');
  if (await isStoppedAtTop(link, facts.path, address, tree)) return uncheckedBecause('route', STOPS_AT_TOP);
  if (await isForScript(link, at, tree)) return unchecked('route');
  if (link.syntax === 'data' && (await isForDeployment(link, address, tree))) return unchecked('route');
  // A code host shows Markdown with no regard to the rules of a server.
  const byRule = link.use === 'page' && !facts.isMarkdown ? await answeredByRule(address, context) : undefined;
  if (byRule) return byRule;
  if (await isYetToBeFilled(address, at, tree)) return unchecked('built', { address });
  for (const path of placesOf(address)) {
    if (await mayBeGenerated(path, context)) return { ...IGNORED_BY_GIT, address };
    const written = await writtenByScript(path, tree);
    if (written) return { ...written, address };
  }
  return undefined;
}

/** In the site's root, and in each folder that is laid over that. */
function placesOf({ path, site }: Address): string[] {
  if (!site || !contains(site.root, path)) return [path];
  return [path, ...site.overlays.map((overlay) => joinPath(overlay, relativePath(site.root, path)))];
}

/**
 * In a folder that Git ignores as a whole, the build has run, and what is missing stays so. A source that is guessed from
 * a route is looked for in any case, since Hugo and Starlight write routes in lower case.
 */
export async function mayBeGenerated(path: string, { tree, ownPath }: Context, spelling?: Spelling): Promise<boolean> {
  const stored = spelling === 'inAnyCase' ? await withStoredFolders(path, tree) : path;
  return (await isIgnored(stored, tree, extensionOf(path) === '', spelling)) && !(await isIgnored(ownPath(), tree));
}

/** Why a source that is not there may yet come: Git ignores it, or has not fetched it. */
export async function whyNotYetThere(path: string, context: Context): Promise<Unchecked | undefined> {
  if (await mayBeGenerated(path, context)) return IGNORED_BY_GIT;
  return inEmptySubmodule(path, context.tree);
}

function submodulesIn(text: string): string[] {
  return Array.from(text.matchAll(/^[ \t]*path[ \t]*=[ \t]*(\S.*)/gm), ([, path = '']) => detach(path.trim()));
}

/** Git leaves the folder of a submodule empty until that is fetched, and an archive may leave it out. */
export async function inEmptySubmodule(path: string, tree: FileTree): Promise<Unchecked | undefined> {
  const file = await tree.first(tree.upFrom(parentOf(path)).map((each) => childOf(each, '.gitmodules')));
  if (file === undefined) return undefined;
  const folders = ((await tree.digest(submodulesIn, file)) ?? []).map((each) => joinPath(parentOf(file), each));
  const folder = folders.find((each) => contains(each, path));
  const isEmpty = folder !== undefined && (await tree.list(folder)).size === 0;
  return isEmpty ? uncheckedBecause('built', 'it lies in a submodule that is not fetched', { file }) : undefined;
}

/** The folders that are there get their own case, since each may hold a `.gitignore`. */
async function withStoredFolders(path: string, tree: FileTree): Promise<string> {
  for (const folder of tree.upFrom(parentOf(path))) {
    const found = await tree.find(folder);
    if (found.kind === 'folder') return joinPath(found.path, relativePath(folder, path));
  }
  return path;
}

function sourceOf(path: string, tree: FileTree): Promise<string | undefined> {
  const extension = extensionOf(path);
  const stem = path.slice(0, path.length - extension.length);
  return tree.first(SOURCES.get(extension)?.map((source) => stem + source) ?? [], 'file');
}

async function isForBundler({ use, syntax, url }: Link, file: string, tree: FileTree): Promise<boolean> {
  const { path } = splitUrl(url);
  // PostCSS pastes such a file into the one that imports it, and leaves its paths as they are.
  if (POSTCSS.includes(extensionOf(file)) && !path.startsWith('/')) return true;
  if (use === 'module' || /^[@~$]/.test(decodePath(path))) return true;
  if (syntax !== 'css' || /^[./]/.test(path) || !(path.includes('/') || path.endsWith('.css'))) return false;
  const first = path.split('/')[0] as string;
  let isOwnFolder = false;
  for (const each of tree.upFrom(parentOf(file))) {
    if (await tree.kindOf(childOf(each, `node_modules/${first}`))) return true;
    if ((await tree.digest(dependenciesIn, childOf(each, 'package.json')))?.has(first)) return true;
    isOwnFolder ||= (await tree.find(childOf(each, first))).kind !== 'absent';
  }
  // A style sheet in a folder that the project does not have is a package's, listed or not.
  return /\/.*\.css$/.test(path) && !isOwnFolder;
}

function dependenciesIn(manifest: string): Set<string> {
  const fields = Object.entries(parse(manifest) ?? {}).filter(([field]) => /dependencies$/i.test(field));
  return new Set(fields.flatMap(([, versions]) => Object.keys(versions ?? {})));
}

/** A browser ignores each `..` that would lead out of the folder that is served. */
async function isStoppedAtTop({ url }: Link, file: string, { path }: Address, tree: FileTree): Promise<boolean> {
  const top = url.startsWith('../') && tree.upFrom(parentOf(file)).find((each) => nameOf(each) === 'public');
  if (!top || contains(top, path)) return false;
  const asked = removeDotSegments(`/${relativePath(top, file)}/../${decodePath(splitUrl(url).path)}`);
  return (await tree.kindOf(joinPath(top, asked))) === 'file';
}

/** What follows a script's name is an argument to it. */
async function isForScript({ url }: Link, at: string, tree: FileTree): Promise<boolean> {
  const folders = splitUrl(url).path.split('/').slice(0, -1);
  if (folders.some((name) => HOST_FOLDERS.includes(name))) return true;
  return SCRIPTS.includes(extensionOf(parentOf(at))) && (await tree.kindOf(parentOf(at))) === 'file';
}

/** A web manifest names an application's routes, and often the base path that is set when that is deployed. */
async function isForDeployment({ url, use }: Link, { path, site }: Address, tree: FileTree): Promise<boolean> {
  if (use === 'page') return extensionOf(path) === '';
  const rest = /^\/[^/]+(\/.+)/.exec(decodePath(url))?.[1];
  if (!site || rest === undefined) return false;
  return (await tree.first([site.root, ...site.overlays].map((root) => joinPath(root, rest)))) !== undefined;
}

/** By the redirects or rewrites that lie in the site's root. */
async function answeredByRule({ site, path }: Address, { projects, tree }: Context): Promise<Resolution | undefined> {
  if (!site) return undefined;
  const asked = `/${relativePath(site.root, path)}`;
  for (const project of await projects.in(site.root, tree)) {
    const match = await (await projects.tableOf(project, tree)).match({ path: asked }, tree);
    if (match.status === 'unknown' || (match.status === 'found' && match.route.kind === 'redirect')) {
      return fromRouteMatch(match, asked);
    }
  }
  return undefined;
}

async function isYetToBeFilled({ path, isFolder, site }: Address, at: string, tree: FileTree): Promise<boolean> {
  // Until the build has run its folder is absent. Once it is there, it is checked like any other.
  if (OUTPUT_FOLDERS.includes(nameOf(at)) && (at !== path || isFolder)) return true;
  if (site && contains(at, site.root)) return true;
  // Git leaves the folder of a submodule empty until that is fetched.
  const modules = await tree.first(tree.upFrom(parentOf(at)).map((each) => childOf(each, '.gitmodules')));
  return modules !== undefined && (await tree.list(parentOf(at))).size === 0;
}
