// A page with a parameter may show "not found" for most values. These are values that it is likely to know.
import type { FileTree } from '../../files/file-tree';
import { extensionOf, joinPath, nameOf, withoutExtension } from '../../files/paths';
import { startsAnywhere } from '../../routes/matching';
import type { Route } from '../../routes/route';
import { withSlipsNoticed } from '../../routes/slips';
import { detach } from '../../text/detach';
import { SAYS_NOT_FOUND } from '../not-found';
import { isLocale, routeFilesIn } from './folder-routes';

/** The signs that a page is only there for the values which it lists or finds. */
const LISTS_ITS_VALUES = /\bgetStaticPaths\b|\bdynamicParams\b|\bvalidate\s*[:(]/;
const WRITTEN_PARAMETER = /\bparams:\s*\{\s*\w+:\s*['"]([\w/-]+)['"]\s*\}/g;
const TESTED_LIST = /\[([\w\s'",-]{1,500})\]\.includes\(/g;
const CONTENT_FOLDERS = ['content', 'src/content', 'data', 'src/data'];
const LOADERS = ['+page.ts', '+page.js', '+page.server.ts', '+page.server.js'];
const LANGUAGE_FOLDER = /^[a-z]{2}(?:-[a-z]{2})?\//i;
const CONTENT = ['md', 'mdx', 'mdoc'];

function choicesIn(text: string): string[] | undefined {
  if (!SAYS_NOT_FOUND.test(text) && !LISTS_ITS_VALUES.test(text)) return undefined;
  const lists = [...text.matchAll(WRITTEN_PARAMETER), ...text.matchAll(TESTED_LIST)];
  return lists.flatMap(([, list = '']) => list.match(/[\w/-]+/g) ?? []).map(detach);
}

/** `/blog/[slug]` is likely to show the files of `content/blog`. `folder` is the application's. */
export async function withChoices<Kind extends Route>(
  routes: readonly Kind[],
  folder: string,
  tree: FileTree,
): Promise<Kind[]> {
  const chosen: Kind[] = [];
  for (const route of routes) {
    const { kind, segments, source } = route;
    const hasParameter = segments.some((segment) => typeof segment === 'object');
    const written = kind === 'page' && hasParameter ? await choicesOfPage(source.file, tree) : undefined;
    const section = segments.findLast((segment) => typeof segment === 'string');
    const files = written && typeof segments.at(-1) === 'object' ? await contentOf(section, folder, tree) : [];
    if (written && kind === 'page') chosen.push({ ...route, choices: [...written, ...files] });
    else chosen.push(isForAllPaths(route) ? route : withSlipsNoticed(route));
  }
  return chosen;
}

/** A page such as `[...slug]` that never refuses a path is meant to get any. */
function isForAllPaths({ segments }: Route): boolean {
  return startsAnywhere(segments.filter((segment) => !isLocale(segment)));
}

/** SvelteKit's page is given its data by a script beside it. */
async function choicesOfPage(file: string, tree: FileTree): Promise<string[] | undefined> {
  const loaders = nameOf(file).startsWith('+') ? LOADERS.map((name) => joinPath(file, `../${name}`)) : [];
  const found = await Promise.all([file, ...loaders].map((each) => tree.digest(choicesIn, each)));
  return found.some(Boolean) ? found.flatMap((choices) => choices ?? []) : undefined;
}

/** Without a section, the page lies at the top, as all of Nuxt Content's do. */
async function contentOf(section: string | undefined, folder: string, tree: FileTree): Promise<string[]> {
  const places = CONTENT_FOLDERS.map((each) => joinPath(folder, `${each}/${section ?? 'pages'}`));
  const top = await tree.first(section ? places : [...places, joinPath(folder, 'content')], 'folder');
  return (top ? await routeFilesIn(top, tree) : []).flatMap(({ file, names }) => {
    if (!CONTENT.includes(extensionOf(file))) return [];
    // A number before a name only orders the files.
    const path = withoutExtension(names.join('/')).replace(/(?<=^|\/)\d+\.(?=\D)/g, '');
    return [...new Set([path, path.replace(LANGUAGE_FOLDER, '')])].map((each) => each.replace(/(?:^|\/)index$/, ''));
  });
}
