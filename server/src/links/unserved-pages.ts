// The HTML in an application's folder that the application never serves: mock-ups, mails and saved pages.
import type { Derivation, FileTree } from '../files/file-tree';
import { contains, extensionOf, nameOf, parentOf, relativePath, withoutExtension } from '../files/paths';
import { filesUnder, isIgnored, isToolFolder } from '../files/repository';
import { dialectOf } from '../syntax/module';
import { detach } from '../text/detach';
import type { Part } from './application-part';
import type { Surroundings } from './application-routes';

export const PAGE_FOLDERS = ['views', 'templates', 'pages', 'routes'];
/** A `package.json` in one of these only installs what the application serves. */
export const SERVED_FOLDERS = ['static', 'public', 'assets'];
export const SOURCE_FOLDERS = ['src', 'lib', 'app'];
const SHELLS = ['app.html', 'error.html', 'index.html'];
const SENDS_PAGES = /sendFile|send_file|send_from_directory|(?:File|Template|HTML)Response|render_template|readFile/;
/** Nothing stands before the dot of a name that is computed. */
const PAGE_NAME = /(?<![\w-])[\w-]{0,100}\.html\b/g;

/** Where routes are folders and no other server renders templates, only the shell and the public files are served. */
export function isUnservedHtml(path: string, folder: string, parts: readonly Part[]): boolean {
  if (!isInUnusualPlace(path, folder)) return false;
  const knowledge = parts.map(({ knows }) => knows);
  const place = relativePath(folder, parentOf(path));
  const isShell = SHELLS.includes(nameOf(path)) && ['', ...SOURCE_FOLDERS].includes(place);
  return !isShell && knowledge.includes('both') && !knowledge.includes('requests');
}

/** A back end serves the pages of its static folders, and those that its code names. */
export async function isLeftBesideServer(
  path: string,
  folder: string,
  parts: readonly Part[],
  { projects, tree }: Surroundings,
): Promise<boolean> {
  const servers = parts.filter(({ knows }) => knows !== 'nothing');
  const isBackEnd = servers.length > 0 && servers.every(({ knows }) => knows === 'requests');
  if (!isBackEnd || !isInUnusualPlace(path, folder)) return false;
  for (const server of servers) {
    const routes = await projects.routesOf(server, tree);
    if (routes.some(({ kind, source }) => kind === 'files' && contains(source.file, path))) return false;
  }
  const names = await tree.derive(pageNamesUnder, folder);
  return !names.includes(nameOf(path)) && !names.includes('.html');
}

/** Whether a page lies among a server's templates, is SvelteKit's shell, or is named in the server's code. */
export async function isSentByRoute(path: string, folder: string, tree: FileTree): Promise<boolean> {
  const folders = relativePath(folder, parentOf(path)).split('/');
  if (PAGE_FOLDERS.includes(folders[0] ?? '') || relativePath(folder, path) === 'src/app.html') return true;
  return (await tree.derive(pageNamesUnder, folder)).includes(nameOf(path));
}

function isInUnusualPlace(path: string, folder: string): boolean {
  if (extensionOf(path) !== 'html') return false;
  const folders = relativePath(folder, parentOf(path)).split('/');
  return !folders.some((name) => SERVED_FOLDERS.includes(name) || PAGE_FOLDERS.includes(name));
}

function pageNamesIn(code: string): string[] {
  return SENDS_PAGES.test(code) ? [...new Set(code.match(PAGE_NAME))].map(detach) : [];
}

const pageNamesUnder: Derivation<string, string[]> = async (folder, tree) => {
  const isSkipped = async (name: string, path: string): Promise<boolean> =>
    isToolFolder(name) || SERVED_FOLDERS.includes(name) || isIgnored(path, tree, true);
  const names: string[] = [];
  for (const file of (await filesUnder(folder, tree, isSkipped)).filter(dialectOf))
    names.push(...((await tree.digest(pageNamesIn, file)) ?? []));
  return names;
};

/** A browser saves `a.html` with all that it needs in `a_files`. */
export async function isSavedByBrowser(path: string, tree: FileTree): Promise<boolean> {
  const page = /^(.*)_files\/[^/]*$/.exec(path)?.[1];
  if (page !== undefined) return (await tree.first([`${page}.html`, `${page}.htm`])) !== undefined;
  return /\.html?$/.test(path) && (await tree.kindOf(`${withoutExtension(path)}_files`)) === 'folder';
}
