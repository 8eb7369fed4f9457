// The pages that Starlight builds from its collection of docs, and those of its plugins.
import { slug as slugify } from 'github-slugger';
import type { Derivation, FileTree } from '../../files/file-tree';
import { extensionOf, nameOf, relativePath, withoutExtension } from '../../files/paths';
import { filesUnder } from '../../files/repository';
import { matchSegments } from '../../routes/matching';
import { builtFile, type Route, segmentsOf, unknownBelow } from '../../routes/route';
import { booleanAt, valueAt } from '../../syntax/config/value';
import { detach } from '../../text/detach';
import type { Plugin } from '../bundled-sites/settings';
import type { BasePath } from '../bundled-sites/site';
import { folderPath } from '../bundled-sites/site-links';
import { frontMatterOf } from '../project-files';

export interface Settings {
  readonly base: BasePath;
  readonly docs: string;
  /** With `build.format` set to `file`, a page is `guide.html` and not `guide/index.html`. */
  readonly buildsFiles: boolean;
  /** The folders of the locales. That of the root is empty. */
  readonly locales: readonly string[];
  readonly defaultLocale: string;
  /** The loader makes ids in its own way, which is mostly to keep dots and capitals. */
  readonly keepsNames?: boolean;
}

export const EXTENSIONS = ['md', 'mdx', 'mdoc', 'markdown', 'mdown', 'mkdn', 'mkd', 'mdwn'];

function matterIn(text: string): { slug: string | undefined; isDraft: boolean } {
  const matter = frontMatterOf(text);
  const slug = valueAt(matter, 'slug');
  const isWritten = slug?.kind === 'text' || slug?.kind === 'number';
  return { slug: isWritten ? detach(String(slug.value)) : undefined, isDraft: booleanAt(matter, 'draft') === true };
}

export function isPage(file: string): boolean {
  return EXTENSIONS.includes(extensionOf(file)) && !nameOf(file).startsWith('_');
}

/** Its path below the base, without a `/` at either end. */
export async function idOf(
  file: string,
  { docs }: Settings,
  tree: FileTree,
  nameOfSegment = (name: string) => slugify(name),
): Promise<string> {
  const { slug } = (await tree.digest(matterIn, file)) ?? {};
  const names = slug ? segmentsOf(slug) : segmentsOf(withoutExtension(relativePath(docs, file))).map(nameOfSegment);
  return (names.at(-1) === 'index' ? names.slice(0, -1) : names).join('/').normalize();
}

export function pathOfId(id: string, { base, buildsFiles }: Settings): string {
  return id === '404' || (buildsFiles && id !== '') ? `${base.path}${id}.html` : folderPath(base.path, id);
}

const OTHER_SPELLINGS = [(name: string): string => name, (name: string): string => name.toLowerCase()];

/** The file of each id. A page without a translation is shown in the default language. */
export const filesById: Derivation<Settings, Map<string, string>> = async (settings, tree) => {
  const { docs, locales, defaultLocale } = settings;
  const files = new Map<string, string>();
  for (const file of (await filesUnder(docs, tree)).filter(isPage)) {
    if ((await tree.digest(matterIn, file))?.isDraft) continue;
    files.set(await idOf(file, settings, tree), file);
    for (const spell of settings.keepsNames ? OTHER_SPELLINGS : [])
      files.set(await idOf(file, settings, tree, spell), file);
  }
  for (const [id, file] of [...files]) {
    const [first = '', ...rest] = id.split('/');
    const own = locales.includes(first) ? first : '';
    for (const locale of own === defaultLocale ? locales : []) {
      const translated = segmentsOf(`${locale}/${own === '' ? id : rest.join('/')}`).join('/');
      if (!files.has(translated)) files.set(translated, file);
    }
  }
  return files;
};

const hasHeadings = (text: string): boolean => /^ {0,3}#{1,6}[ \t]/m.test(text);

/**
 * Astro prefers a page of the site's own whose path starts with a name. A doc without headings at such a path only holds
 * a place in the sidebar, and does not show the anchors.
 */
export async function pagesOf(settings: Settings, ofAstro: readonly Route[], tree: FileTree): Promise<Route[]> {
  const depth = segmentsOf(settings.base.path).length;
  const rivals = ofAstro.filter(({ kind, segments }) => kind === 'page' && typeof segments[depth] === 'string');
  const routes = [];
  for (const [id, file] of await tree.derive(filesById, settings)) {
    const path = pathOfId(id, settings);
    const hasRival = rivals.some(({ segments }) => matchSegments(segments, segmentsOf(path)));
    routes.push(builtFile(path, { file }, hasRival && !(await tree.digest(hasHeadings, file))));
  }
  return routes;
}

/** `option` names the path below which a plugin makes pages, and `usual` is that path without it. */
const PLUGINS: readonly { name: string; option?: string; usual?: string; files?: readonly string[] }[] = [
  { name: 'starlight-blog', option: 'prefix', usual: 'blog', files: ['', 'rss.xml'] },
  { name: 'starlight-typedoc', option: 'output', usual: 'api' },
  { name: 'starlight-openapi', option: 'base' },
  { name: 'starlight-obsidian', option: 'output', usual: 'notes' },
  { name: '@lunariajs/starlight', option: 'route', usual: 'lunaria' },
  { name: 'starlight-tags', option: 'tagsPagesPrefix', usual: 'tags' },
  { name: 'starlight-changelogs', usual: 'changelog' },
  { name: 'starlight-llms-txt', usual: '', files: ['llms.txt', 'llms-full.txt', 'llms-small.txt'] },
];
const BLOG_LISTS = ['tags', 'authors'];

export async function routesOfPlugins(plugins: readonly Plugin[], { base, locales }: Settings): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { name, options, source } of plugins) {
    const known = PLUGINS.find((each) => each.name === name);
    if (!known) continue;
    const named = known.option === undefined ? [] : (await options.get(known.option)).texts;
    const paths = named.length > 0 || known.usual === undefined ? named : [known.usual];
    for (const path of paths.flatMap((each) =>
      [...new Set(['', ...locales])].map((locale) => folderPath(base.path, locale, each)),
    )) {
      const unknown = name === 'starlight-blog' ? BLOG_LISTS : known.files ? [] : [''];
      routes.push(...(known.files ?? []).map((file) => builtFile(path + file, source, true)));
      routes.push(
        ...unknown.map((below) => unknownBelow(path + below, `the plugin ${name} makes these pages`, source)),
      );
    }
  }
  return routes;
}
