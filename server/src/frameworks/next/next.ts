// Next.js: its folders, with what its config and its middleware add.
import type { FileTree } from '../../files/file-tree';
import { childOf, joinPath, nameOf, parentOf } from '../../files/paths';
import type { Part } from '../../links/application-part';
import { applicationOf } from '../../links/application-routes';
import type { Framework, Page } from '../../links/project';
import { resolveAsRoute } from '../../links/route-links';
import { type Route, staticFolder, unknownBelow } from '../../routes/route';
import { picturesOfLoader, routesOfPackagesIn } from '../apps/add-ons';
import { withChoices } from '../apps/choices';
import { customServerRoutes } from '../apps/custom-server';
import {
  basePathOf,
  below,
  builtPages,
  configAmong,
  isBuiltOn,
  optionalLocale,
  scriptIn,
  unfetchedGroupsIn,
} from '../apps/folder-routes';
import { rulesIn } from '../apps/rules';
import { Setting } from '../apps/setting';
import { manifestIn } from '../project-files';
import { appRoutes, MANIFESTS, pagesRoutes } from './files';
import { withMiddleware } from './middleware';

const USUAL_EXTENSIONS = ['tsx', 'ts', 'jsx', 'js'];
/** As in `page.${extension}`, where a config computes its extensions. */
const WORD_BEFORE_EXTENSION = /['"`](\w+)\.(?:\$\{|['"] ?\+)/g;
const MAKE_MARKDOWN_PAGES = ['nextra', '@next/mdx', '@markdoc/next.js'];
const REWRITE_PHASES = ['beforeFiles', 'afterFiles', 'fallback'];
const MIDDLEWARE = ['middleware', 'proxy'];

export const next: Framework = {
  markers: /^(?:package\.json|next\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    const file = configAmong(folder, names, 'next.');
    if (!file && (!(await isBuiltOn(['next'], folder, tree)) || (await hasViteShell(folder, tree)))) return undefined;
    const folderOf = (name: string): Promise<string | undefined> =>
      tree.first([childOf(folder, name), joinPath(folder, `src/${name}`)], 'folder');
    const [app, pages] = [await folderOf('app'), await folderOf('pages')];
    if (!app && !pages) return undefined;
    const base = basePathOf(await (await Setting.exportedBy(file, tree)).get('basePath'));
    const routes = async (tree: FileTree): Promise<Route[]> => {
      const config = await Setting.exportedBy(file, tree);
      const extensions = await pageExtensionsOf(config, folder, tree);
      const files = [
        ...(app ? await appRoutes(app, extensions, tree) : []),
        ...(pages ? await pagesRoutes(pages, extensions, tree) : []),
      ];
      const middleware = await middlewareOf(folder, (app ?? pages) as string, extensions, tree);
      const rules = await rulesOf(config);
      const own = [...files, ...rules.flatMap(({ route, isFromTop }) => (isFromTop ? [] : [route]))];
      const localized = middleware ? await withMiddleware(own, middleware, tree) : own;
      const inBase = [
        ...(await withLocales(await withChoices(localized, folder, tree), config)),
        ...picturesOfLoader(await config.get('images', 'loader'), ['default']),
        staticFolder('', childOf(folder, 'public')),
        unknownBelow('_next', 'the build makes it', { file: file ?? childOf(folder, 'package.json') }),
        ...(file && (await config.get('output')).texts.includes('export') ? [builtPages('.html', { file })] : []),
        ...(app ? await unfetchedGroupsIn(app, tree) : []),
        ...(await routesOfPackagesIn(folder, tree)),
      ];
      const fromTop = rules.flatMap(({ route, isFromTop }) => (isFromTop ? [route] : []));
      return [...below(base.path, inBase), ...fromTop, ...base.others, ...(await customServerRoutes(folder, tree))];
    };
    const manifest = manifestPage(base.path);
    const pageOf = (path: string): Page | undefined =>
      parentOf(path) === app && MANIFESTS.includes(nameOf(path)) ? manifest : undefined;
    return { name: 'Next.js', folder, knows: 'both', basePath: base.path, routes, pageOf };
  },
};

/** The manifest lies among the sources, and its links start from where it is served. */
function manifestPage(basePath: string): Page {
  return {
    async resolve(link, context) {
      const { table } = (await applicationOf(context.facts, context)) ?? {};
      return table && resolveAsRoute(link, { table, path: basePath.replace(/\/?$/, '/'), basePath }, context);
    },
  };
}

async function pageExtensionsOf(config: Setting, folder: string, tree: FileTree): Promise<string[]> {
  const { texts, unknown } = await config.get('pageExtensions');
  const uses = (await manifestIn(folder, tree))?.uses;
  const hasMarkdown = unknown || MAKE_MARKDOWN_PAGES.some((name) => uses?.has(name));
  const extensions = [...texts, ...(unknown || texts.length === 0 ? USUAL_EXTENSIONS : [])];
  const words = Array.from(unknown?.script.module.text.matchAll(WORD_BEFORE_EXTENSION) ?? [], ([, word]) => word);
  extensions.push(...words.flatMap((word) => USUAL_EXTENSIONS.map((each) => `${word}.${each}`)));
  return [...extensions, ...(hasMarkdown ? ['mdx', 'md'] : [])].sort((a, b) => b.length - a.length);
}

/** It lies beside the folder of the routes. */
async function middlewareOf(
  folder: string,
  routes: string,
  extensions: readonly string[],
  tree: FileTree,
): Promise<string | undefined> {
  const paths = MIDDLEWARE.flatMap((name) => extensions.map((each) => joinPath(routes, `../${name}.${each}`)));
  return (await tree.first(paths, 'file')) ?? scriptIn(folder, ['middleware', 'src/middleware'], tree);
}

async function rulesOf(config: Setting): ReturnType<typeof rulesIn> {
  const rewrites = await config.get('rewrites');
  const lists = [await rulesIn(await config.get('redirects'), 'redirects'), await rulesIn(rewrites, 'rewrites')];
  const phased = new Setting(
    rewrites.values.filter(({ expression }) => expression?.kind === 'object'),
    config.tree,
  );
  for (const phase of REWRITE_PHASES) lists.push(await rulesIn(await phased.get(phase), 'rewrites'));
  return lists.flat();
}

async function withLocales(routes: readonly Route[], config: Setting): Promise<Route[]> {
  const locales = await config.get('i18n', 'locales');
  if (!locales.isSet) return [...routes];
  const locale = optionalLocale(locales.unknown ? [] : locales.texts);
  return routes.flatMap((route) => (route.segments[0] === 'api' ? [route] : below([locale], [route])));
}

/** There the package `next` is a leftover, and `src/pages` holds plain components. */
async function hasViteShell(folder: string, tree: FileTree): Promise<boolean> {
  return Boolean((await scriptIn(folder, ['vite.config'], tree)) && (await tree.kindOf(childOf(folder, 'index.html'))));
}
