// Where a link of a Jekyll site leads: by its address, by a tag that names a source, or through relative-links.
import type { FileTree } from '../../files/file-tree';
import { nearestFile } from '../../files/nearest-file';
import { contains, joinPath, nameOf, parentOf, relativePath, withoutExtension } from '../../files/paths';
import { decodePath, splitUrl } from '../../links/address';
import type { Link } from '../../links/link';
import type { Context, Project } from '../../links/project';
import { foundFile, isAbsent, missingFile, type Resolution, unchecked } from '../../links/resolution';
import { spellRoute } from '../../links/route-links';
import { toSite } from '../../links/sites';
import { spellPath } from '../../links/spelling';
import { IS_IGNORED, mayBeGenerated } from '../../links/supplied-later';
import { booleanAt, textAt } from '../../syntax/config/value';
import { HOLE } from '../../text/decoded-text';
import { hasHostOrScheme } from '../../uri/parse';
import { configAt } from '../project-files';
import {
  isImport,
  isUnknowable,
  resolveAfter,
  resolveImport,
  resolveOnSite,
  type SitePage,
  uncheckedFor,
} from '../templating/site-links';
import { namedIncludes } from './anchors';
import { DATA_EXTENSIONS, folderSetting, isMarkdownFile, type JekyllConfig, sassFolderOf } from './config';
import { documentsOf, type JekyllDocument } from './documents';
import { ownPluginsOf } from './own-plugins';
import { asOnPages } from './pages-host';

interface Scene {
  readonly config: JekyllConfig;
  readonly documents: ReadonlyMap<string, JekyllDocument>;
  /** Absent in a layout, an include or a data file. */
  readonly document: JekyllDocument | undefined;
  readonly site: SitePage;
  readonly context: Context;
}

/** The addresses that GitHub Pages gives a site of its repository, such as that of the issues. */
const ON_GITHUB = /^github\.\w+_url$/;

const isBase = (name: string): boolean => ['baseurl', 'github.url', 'github.baseurl'].includes(name);
const isOwnSetting = (name: string): boolean => name !== 'url' && !isBase(name);

export async function resolveLink(
  link: Link,
  project: Project,
  config: JekyllConfig,
  context: Context,
): Promise<Resolution | undefined> {
  if (await startsOnOtherHost(link, config, context.tree)) return undefined;
  if (isUnknowable(link)) return unchecked('template');
  if (isImport(link)) return resolveImport(link, [sassFolderOf(config)], context);
  const scene = await sceneOf(project, config, context);
  const { tree, facts } = context;
  const resolution = await asOnPages(await resolveByForm(link, scene), link, config, tree);
  // A theme's layouts may name any include.
  const mayBeUnused =
    resolution?.status === 'missing' && !config.theme && contains(folderSetting(config, 'includes'), facts.path);
  const isUnused = mayBeUnused && !(await tree.derive(namedIncludes, config)).has(facts.path);
  return isUnused ? uncheckedFor({ clause: 'no page or layout names this include' }) : resolution;
}

async function startsOnOtherHost({ form = '' }: Link, config: JekyllConfig, tree: FileTree): Promise<boolean> {
  const names = form.startsWith('after:') ? form.slice('after:'.length).split(',').filter(isOwnSetting) : [];
  for (const name of names) {
    if (ON_GITHUB.test(name) || hasHostOrScheme((await settingOf(name, config, tree)) ?? '')) return true;
  }
  return false;
}

/** What `site.NAME` prints: a setting, or a value in a data file. */
async function settingOf(name: string, config: JekyllConfig, tree: FileTree): Promise<string | undefined> {
  const [first = '', second, ...rest] = name.split('.');
  if (first !== 'data') return textAt(config.settings, ...name.split('.'));
  const folder = folderSetting(config, 'data');
  const file = await tree.first(
    DATA_EXTENSIONS.map((extension) => joinPath(folder, `${second}.${extension}`)),
    'file',
  );
  return file && textAt((await configAt(file, tree))?.value, ...rest);
}

async function resolveByForm(link: Link, scene: Scene): Promise<Resolution | undefined> {
  const { config, context } = scene;
  const [form, names = ''] = link.form?.split(':') ?? [];
  const name = decodePath(link.url);
  switch (form) {
    case 'link':
      return resolveSource(name, link, scene);
    case 'post_url':
      return resolvePost(name, link, scene);
    case 'include':
      return resolveInclude(folderSetting(config, 'includes'), name, link, scene);
    case 'include_relative':
      return scene.document ? resolveInclude(parentOf(scene.document.file), name, link, scene) : unchecked('template');
    case 'after':
      return resolveAfterSettings(names.split(','), link, scene);
    case 'tag': {
      const resolution = await resolveAfter(config.basePath, link, scene.site, context);
      const isUnlikeAnyPage = isAbsent(resolution) && resolution.nearest === undefined;
      return isUnlikeAnyPage ? uncheckedFor({ clause: `the tag "${names}" decides what it means` }) : resolution;
    }
    case 'menu': {
      const resolution = await resolveAfter(config.basePath, link, scene.site, context);
      const asWritten = isAbsent(resolution) ? await resolveOnSite(link, scene.site, context) : undefined;
      return asWritten?.status === 'found' ? asWritten : resolution;
    }
    default:
      return resolveAsWritten(link, scene);
  }
}

const isSass = (path: string): boolean => /\.s[ac]ss$/.test(path);

/** Sass without front matter is a part of another style sheet. If those all lie in one folder, its links start there. */
async function onlyStyleSheetOf(config: JekyllConfig, tree: FileTree): Promise<JekyllDocument | undefined> {
  const documents = [...(await tree.derive(documentsOf, config)).values()];
  const sheets = documents.filter(({ path, fields, addresses }) => isSass(path) && fields && addresses.length > 0);
  return new Set(sheets.map(({ addresses: [address = ''] }) => parentOf(address))).size === 1 ? sheets[0] : undefined;
}

async function sceneOf(project: Project, config: JekyllConfig, context: Context): Promise<Scene> {
  const { tree, projects, facts } = context;
  const { basePath, theme, file, source } = config;
  const documents = await tree.derive(documentsOf, config);
  const document = documents.get(facts.path);
  const isPartial = isSass(facts.path) && !document?.fields;
  const [address] = (isPartial ? await tree.derive(onlyStyleSheetOf, config) : document)?.addresses ?? [];
  const plugin = (await tree.derive(ownPluginsOf, config)).find(({ addsPages }) => addsPages);
  const site = {
    table: await projects.tableOf(project, tree),
    path: address === undefined || address.includes(HOLE) ? undefined : basePath + address.slice(1),
    basePath,
    isPartOfTheme: !document || !/\.html?$|\/$/.test(address ?? '/'),
    gaps: {
      folder: project.folder,
      sourceFolders: [source],
      absentTheme:
        theme === undefined ? undefined : { clause: `"${theme}" is not in the workspace, and may bring it`, file },
      addsSections: plugin && { clause: 'a plugin adds pages', file: plugin.file },
      openBasePath: config.hasOpenBasePath
        ? { clause: 'the host may publish the site under this path', file }
        : undefined,
    },
  };
  return { config, documents, document, site, context };
}

async function resolveAsWritten(
  link: Link,
  { config, documents, document, site, context }: Scene,
): Promise<Resolution | undefined> {
  const resolution = await resolveOnSite(link, site, context);
  if (config.hasOwnDomain && resolution?.status === 'missing' && resolution.cause === 'base-path')
    return resolveAfter(config.basePath, link, site, context);
  if (config.hasOwnDomain && resolution?.status === 'unchecked' && resolution.reason === 'outside') {
    // Other projects may share the domain, each in a folder. A file at the top, or a near miss, means this one.
    const inSite = await resolveAfter(config.basePath, link, site, context);
    if (inSite?.status === 'missing' && (inSite.nearest !== undefined || /^\/[^/]+\.html$/.test(link.url)))
      return inSite;
  }
  if (!resolution || link.syntax !== 'markdown' || !document) return resolution;
  const written = decodePath(splitUrl(link.url).path);
  const named = documents.get(joinPath(written.startsWith('/') ? config.source : parentOf(document.file), written));
  const [address] = named?.addresses ?? [];
  if (!named || address === undefined || written.endsWith('/')) return resolution;
  const takesCollections = booleanAt(config.settings, 'relative_links', 'collections') === true;
  const isRewritten = config.plugins.has('relative-links') && (document.type === 'pages' || takesCollections);
  if (isRewritten)
    return resolution.status === 'found' && !isMarkdownFile(written, config) ? resolution : foundFile(named.file);
  return isAbsent(resolution)
    ? { ...resolution, nearest: spellRoute(config.basePath + address.slice(1), link, site) }
    : resolution;
}

/** `{{ site.url }}{{ site.baseurl }}/a/`, or a setting of the site's own that holds a path. */
async function resolveAfterSettings(
  names: readonly string[],
  link: Link,
  { config, site, context }: Scene,
): Promise<Resolution | undefined> {
  const { settings, basePath } = config;
  const own = await Promise.all(names.filter(isOwnSetting).map((name) => settingOf(name, config, context.tree)));
  if (own.some((value) => !value?.startsWith('/'))) return unchecked('template');
  const urlHasPath =
    names.includes('url') && toSite({ root: '', baseUrl: textAt(settings, 'url') || '/' }).prefix !== '/';
  const prefix = joinPath(names.some(isBase) || urlHasPath ? basePath : '/', own.join('/'));
  const resolution = await resolveAfter(prefix, link, site, context);
  // The path that is lacking belongs before the tag, which a fix of the text after it cannot reach.
  return resolution?.status === 'missing' && resolution.cause === 'base-path' && own.length > 0
    ? { ...resolution, nearest: undefined }
    : resolution;
}

const documentsByPath = async (config: JekyllConfig, tree: FileTree): Promise<Map<string, JekyllDocument>> =>
  new Map(Array.from((await tree.derive(documentsOf, config)).values(), (document) => [document.path, document]));

async function resolveSource(name: string, link: Link, { config, site, context }: Scene): Promise<Resolution> {
  const byPath = await context.tree.derive(documentsByPath, config);
  const path = name.replace(/^\//, '');
  const document = byPath.get(path);
  if (document && document.fields?.get('published')?.[0] !== 'false') return foundFile(document.file);
  if (site.gaps.absentTheme && path.startsWith('assets/') && /\.(?:s?css|js)$/.test(path))
    return uncheckedFor(site.gaps.absentTheme);
  if (await mayBeGenerated(joinPath(config.source, path), context)) return uncheckedFor(IS_IGNORED);
  const [moved, other] = context.speller.take(
    byPath.keys(),
    2,
    (each) => nameOf(each) === nameOf(path) && each !== path,
  );
  const others = [...byPath.keys()].filter((each) => each !== path);
  const nearest =
    moved !== undefined && other === undefined
      ? moved
      : context.speller.nearest(path, others, path.length - nameOf(path).length);
  return missingFile(
    joinPath(config.source, path),
    nearest && spellPath(name.slice(0, -path.length) + nearest, link.url),
  );
}

/** By the names that `post_url` takes. The folder may be left out, which Jekyll only warns of. */
async function postsByName(config: JekyllConfig, tree: FileTree): Promise<Map<string, string>> {
  const posts = [...(await tree.derive(documentsOf, config)).values()].filter(
    ({ type, addresses }) => type === 'posts' && addresses.length > 0,
  );
  const names = posts.map(
    ({ path, file }) => [withoutExtension(`/${path}`).slice(1).replace('_posts/', ''), file] as const,
  );
  return new Map([...names.map(([name, file]) => [nameOf(name), file] as const), ...names]);
}

async function resolvePost(name: string, link: Link, { config, context }: Scene): Promise<Resolution> {
  const posts = await context.tree.derive(postsByName, config);
  const file = posts.get(name.replace(/^\//, ''));
  if (file) return foundFile(file);
  const withoutDate = (each: string): string => nameOf(withoutExtension(`/${each}`)).replace(/^[\d-]+/, '');
  const nearest =
    context.speller.nearest(name, posts.keys()) ??
    context.speller.take(posts.keys(), 1, (each) => withoutDate(each) === withoutDate(name))[0];
  return missingFile(joinPath(config.source, `_posts/${name}`), nearest && spellPath(nearest, link.url));
}

async function resolveInclude(folder: string, name: string, link: Link, { site, context }: Scene): Promise<Resolution> {
  const { tree, speller } = context;
  const file = joinPath(folder, name);
  const found = await tree.find(file);
  if (found.path === file && found.kind !== 'absent')
    return found.kind === 'unknown' ? unchecked('outside') : foundFile(file);
  if (await mayBeGenerated(file, context)) return uncheckedFor(IS_IGNORED);
  if (link.form === 'include' && site.gaps.absentTheme) return uncheckedFor(site.gaps.absentTheme);
  const nearest = found.kind === 'absent' ? await nearestFile(file, found.path, folder, speller, tree) : found.path;
  return missingFile(file, nearest && spellPath(relativePath(folder, nearest), link.url));
}
