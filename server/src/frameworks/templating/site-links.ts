// Resolves a link against a generator's routes, and holds a miss against what the sources cannot show.
import { childOf, contains, extensionOf, joinPath, nameOf, parentOf, withoutExtension } from '../../files/paths';
import { decodePath, splitUrl } from '../../links/address';
import type { Link } from '../../links/link';
import type { Context } from '../../links/project';
import { foundFile, type Missing, missingFile, type Resolution, type Unchecked } from '../../links/resolution';
import { type RoutedPage, withOnward } from '../../links/route-links';
import { isMisspelling } from '../../links/slugs';
import { HOST_FOLDERS, IS_IGNORED, mayBeGenerated } from '../../links/supplied-later';
import type { Route } from '../../routes/route';
import { segmentsOf } from '../../routes/route';
import type { RouteTable } from '../../routes/route-table';
import type { UncheckedCause } from '../../rules/targets';
import { getOrAdd } from '../../text/collections';
import { HOLE } from '../../text/decoded-text';
import { answeredBeyondSite, misspellsGeneratedFile, resolveAsBuiltRoute } from '../near-misses';
import { inOtherSite, onHostWithoutCase } from '../site-hosts';
import { writtenByTool } from '../tool-outputs';

/** What a site is built from, besides the files that make its routes. */
export interface SiteGaps {
  /** Where its config lies, and its tools are looked for. */
  readonly folder?: string | undefined;
  /** Where a path's file would lie. Git may ignore it there. */
  readonly sourceFolders: readonly string[];
  /** A theme that is not at hand, and may bring files. */
  readonly absentTheme?: UncheckedCause | undefined;
  /** A plugin or a module that may add sections. */
  readonly addsSections?: UncheckedCause | undefined;
  /** Paths of the site that a program adds pages below, beside the folders that are there. */
  readonly filledPaths?: readonly { readonly path: string; readonly cause: UncheckedCause }[] | undefined;
  /** The config leaves the base path to the host or to the command line. */
  readonly openBasePath?: UncheckedCause | undefined;
}

export interface SitePage extends RoutedPage {
  readonly basePath: string;
  readonly gaps: SiteGaps;
  /** A layout or a style sheet, which may well use the theme's files. */
  readonly isPartOfTheme: boolean;
}

const PAGE_EXTENSIONS = ['', 'html', 'md'];
const ADDED_AFTER_BUILD = ['pagefind', '_pagefind', ...HOST_FOLDERS];
/** The extensions of the files from which other tools make one of each kind. */
const SOURCES: ReadonlyMap<string, readonly string[]> = new Map([
  ['css', ['scss', 'sass', 'less', 'styl', 'pcss', 'tailwindcss']],
  ['js', ['ts', 'tsx', 'jsx']],
]);
const THEME_EXTENSIONS = ['css', 'js', 'ico', 'webmanifest'];

/** Sass resolves its imports, and leaves `url()` as it is. */
export function isImport({ use, syntax, url }: Link): boolean {
  return use === 'module' && (syntax !== 'css' || ['', 'css', 'scss', 'sass'].includes(extensionOf(`/${url}`)));
}

/** One that is not beside the file or in `folders` may be a theme's or a package's. */
export async function resolveImport(
  link: Link,
  folders: readonly string[],
  { tree, facts }: Context,
): Promise<Resolution> {
  const paths =
    link.syntax === 'css' ? [parentOf(facts.path), ...folders].map((folder) => joinPath(folder, link.url)) : [];
  const stems = paths.flatMap((path) => [
    path,
    childOf(parentOf(path), `_${nameOf(path)}`),
    `${path}/_index`,
    `${path}/index`,
  ]);
  const file = await tree.first(
    stems.flatMap((stem) => ['', '.scss', '.sass', '.css'].map((ending) => stem + ending)),
    'file',
  );
  return file === undefined ? { status: 'unchecked', reason: 'bundler' } : foundFile(file);
}

/** Only markup in a page's front matter is as good as written in the page. */
export function isUnknowable({ isComputed, syntax, url }: Link): boolean {
  return isComputed === true && (syntax !== 'html' || url.includes(HOLE));
}

export function uncheckedFor(cause: UncheckedCause): Unchecked {
  return { status: 'unchecked', reason: 'built', cause };
}

export async function resolveOnSite(link: Link, page: SitePage, context: Context): Promise<Resolution | undefined> {
  const resolution = await resolveAsBuiltRoute(link, page, context);
  if (resolution?.status === 'unchecked' && resolution.reason === 'outside')
    return (await missingSource(link, page.gaps, context)) ?? resolution;
  if (resolution?.status !== 'missing') return resolution;
  const { folder } = page.gaps;
  if (resolution.cause === 'case' && folder) return (await onHostWithoutCase(folder, context)) ?? resolution;
  if (resolution.cause !== 'absent') return resolution;
  // A layout may print it in other pages than its own.
  if (link.isComputed && !link.url.startsWith('/')) return { status: 'unchecked', reason: 'template' };
  if (link.use === 'form' || link.use === 'request') return { status: 'unchecked', reason: 'route' };
  const byHost = await answeredBeyondSite(resolution.key, page.table, context);
  if (byHost) return withOnward(byHost, page.table, context);
  const cause = await whyMayExist(resolution, page, context);
  return cause ? uncheckedFor(cause) : ((await inOtherSite(resolution, page.table, context)) ?? resolution);
}

/** A link from the top to Markdown in one of the site's own folders means a source, and no other site of the host. */
async function missingSource(link: Link, gaps: SiteGaps, context: Context): Promise<Missing | undefined> {
  const path = decodePath(splitUrl(link.url).path);
  if (link.isComputed || !path.startsWith('/') || extensionOf(path) !== 'md') return undefined;
  const folders = gaps.sourceFolders.map((folder) => parentOf(joinPath(folder, path)));
  const isOwn = (await context.tree.first(folders, 'folder')) !== undefined;
  return isOwn && !(await whyMayBeMade([path], gaps, context)) ? missingFile(path) : undefined;
}

/** For a link that a tag puts after a path of the site, such as its base path. */
export async function resolveAfter(
  prefix: string,
  link: Link,
  page: SitePage,
  context: Context,
): Promise<Resolution | undefined> {
  const { scheme, authority, path } = splitUrl(link.url);
  if (scheme !== undefined || authority !== undefined) return undefined;
  const isBare = !path.startsWith('/');
  const rooted = isBare ? { ...link, url: `/${link.url}` } : link;
  const resolution = await resolveOnSite(rooted, { ...page, addedPrefix: prefix }, context);
  if (!isBare || resolution?.status !== 'missing') return resolution;
  return { ...resolution, nearest: resolution.nearest?.slice(1) || undefined };
}

async function whyMayExist(missing: Missing, page: SitePage, context: Context): Promise<UncheckedCause | undefined> {
  const { table, basePath, gaps } = page;
  const path = missing.key.slice(basePath.length);
  const segments = segmentsOf(path);
  const isPage = path.endsWith('/') || PAGE_EXTENSIONS.includes(extensionOf(`/${path}`));
  const names = isPage ? [path, `${path.replace(/(?:\.html|\/)$/, '')}.md`] : [path];
  const made = await whyMayBeMade(names, gaps, context);
  if (made && !(await misspellsGeneratedFile(missing, table, context))) return made;
  if (ADDED_AFTER_BUILD.includes(segments[0] ?? '')) return { clause: 'a tool or the host adds it after the build' };
  const source = isPage ? undefined : await sourceBeside(path, gaps, context);
  if (source) return { clause: 'a build step may make it from a file of the same name', file: source };
  for (const filled of gaps.filledPaths ?? []) {
    const next = segmentsOf(missing.key).slice(0, segmentsOf(filled.path).length + 1);
    if (contains(filled.path, missing.key) && !(await hasFolder(next, table, context))) return filled.cause;
  }
  const hasSection = await hasFolder([...segmentsOf(basePath), ...segments.slice(0, 1)], table, context);
  if (gaps.openBasePath && !hasSection) {
    const rest = `/${segments.slice(1).join('/')}`;
    const isBelowBase = segments.length > 1 && (await table.match({ path: rest }, context.tree)).status === 'found';
    if (isBelowBase) return gaps.openBasePath;
  }
  if (isPage) return hasSection || missing.nearest !== undefined ? undefined : gaps.addsSections;
  if (misspellsOwnFile(missing)) return undefined;
  if (page.isPartOfTheme || THEME_EXTENSIONS.includes(extensionOf(path))) return gaps.absentTheme ?? gaps.addsSections;
  return hasSection || missing.nearest !== undefined ? undefined : (gaps.absentTheme ?? gaps.addsSections);
}

/** The paths of the files from which a style sheet or a script may be made. */
export function sourcesOf(path: string): string[] {
  const stem = withoutExtension(path).replace(/\.min$/, '');
  return SOURCES.get(extensionOf(path))?.map((extension) => `${stem}.${extension}`) ?? [];
}

function sourceBeside(path: string, { sourceFolders }: SiteGaps, { tree }: Context): Promise<string | undefined> {
  return tree.first(
    sourceFolders.flatMap((folder) => sourcesOf(joinPath(folder, path))),
    'file',
  );
}

/** Why a build may write one of these files into a folder of sources. */
export async function whyMayBeMade(
  names: readonly string[],
  { folder, sourceFolders }: SiteGaps,
  context: Context,
): Promise<UncheckedCause | undefined> {
  const files = sourceFolders.flatMap((each) => names.map((name) => joinPath(each, name)));
  for (const file of files) if (await mayBeGenerated(file, context, 'inAnyCase')) return IS_IGNORED;
  if (folder === undefined) return undefined;
  return writtenByTool(files, { folder, pageFolders: sourceFolders, fileFolders: [] }, context.tree);
}

/** A theme has its own `favicon-32.png` beside the site's `favicon-16.png`, but no `lgoo.png` beside its `logo.png`. */
function misspellsOwnFile({ key, nearest }: Missing): boolean {
  if (nearest === undefined || THEME_EXTENSIONS.includes(extensionOf(key))) return false;
  return isMisspelling(withoutExtension(nameOf(key)), withoutExtension(nameOf(`/${nearest}`)));
}

const foldersOfTables = new WeakMap<readonly Route[], Map<number, Set<string>>>();

/** Whether the site itself has anything below a path. */
async function hasFolder(segments: readonly string[], table: RouteTable, { tree }: Context): Promise<boolean> {
  const routes = table.routes(tree);
  const byDepth = getOrAdd(foldersOfTables, routes, () => new Map());
  const folders = getOrAdd(byDepth, segments.length, (depth) => {
    const deeper = routes.filter((route) => route.kind === 'built' && route.segments.length > depth);
    return new Set(deeper.map((route) => route.segments.slice(0, depth).join('/')));
  });
  const inStatic = table.folders.map(({ source }) => childOf(source.file, segments.at(-1) ?? ''));
  return folders.has(segments.join('/')) || (await tree.first(inStatic, 'folder')) !== undefined;
}
