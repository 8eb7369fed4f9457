// mdBook: only the chapters in `SUMMARY.md` become pages, and `.md` in a link simply becomes `.html`.

import { markdownDialect } from '../../extract/languages/markdown';
import type { FileTree } from '../../files/file-tree';
import { childOf, contains, extensionOf, joinPath, parentOf, relativePath } from '../../files/paths';
import { resolveAsFile } from '../../links/file-links';
import type { Link } from '../../links/link';
import type { AssembledPage, Context, Framework, Page, Project } from '../../links/project';
import { isAbsent, missingFile, type Resolution, uncheckedBecause } from '../../links/resolution';
import { spellRoute } from '../../links/route-links';
import { IGNORED_BY_GIT, mayBeGenerated } from '../../links/supplied-later';
import { hasHostOrScheme } from '../../uri/parse';
import { expandIncludes } from '../includes';
import { configAt } from '../project-files';
import { resolveAsBuilt, resolveFileName, writtenPathOf } from '../source-links';
import { type Book, chaptersOf, pathOfChapter, readBook, redirectedFragmentsOf, routesOf } from './book';
import { INCLUDE_TAG, INCLUDES, includedBy, resolveInclude } from './includes';
import { mdBookSlugs } from './slugs';

/** Such as `{{#template …}}` and `<!-- cmdrun … -->`. A title adds nothing to the page. */
const DIRECTIVE = /(?<!\\)\{\{\s*#(?!title\b)\w|<!--\s*(?:cmdrun|ocirun)\b/;
const RENDERED = ['pdf', 'epub', 'zip'];
const HAS_DIRECTIVE = { clause: 'a preprocessor may add anchors to the page' };
const IS_PART = { clause: 'the anchor may be in the chapter that includes this file' };
const BOOKS = new WeakMap<Project, Book>();

export const mdBook: Framework = {
  markers: /^book\.toml$/,
  async detect(folder, _names, tree) {
    const config = await configAt(childOf(folder, 'book.toml'), tree);
    if (!config || config.value.kind === 'unknown') return undefined;
    const book = readBook(config);
    const slugs = mdBookSlugs(book);
    const language = markdownDialect({
      hasAttributeLists: true,
      tags: book.hasIncludes ? [INCLUDE_TAG] : [],
      suppliesLabel: () => book.looksUpNames,
    });
    const site = { root: book.src, overlays: [], prefix: book.basePath ?? '/' };
    const styleSheet: Page = { resolve: (link, context) => resolveInTheme(link, book, project, context) };
    const project: Project = {
      name: 'mdBook',
      folder,
      routes: (tree) => routesOf(book, tree),
      pageOf(path): Page | undefined {
        if (contains(book.theme, path) && extensionOf(path) === 'css') return styleSheet;
        if (!contains(book.src, path) || extensionOf(path) !== 'md') return undefined;
        return {
          language,
          slugs,
          siteOf: () => site,
          resolve: (link, context) => resolveLink(link, book, project, context),
          assemble: (text, tree) => assemble(text, path, book, tree),
        };
      },
    };
    BOOKS.set(project, book);
    return project;
  },
};

/** From each included file to the first chapter that includes it. */
async function includersOf(book: Book, tree: FileTree): Promise<Map<string, string>> {
  const includers = new Map<string, string>();
  for (const chapter of await tree.derive(chaptersOf, book)) {
    for (const file of (await tree.digest(includedBy, chapter)) ?? []) {
      if (!includers.has(file)) includers.set(file, chapter);
    }
  }
  return includers;
}

/** The chapter in which a file's text is shown, if any. */
async function chapterShowing(file: string, book: Book, tree: FileTree): Promise<string | undefined> {
  return (await tree.derive(chaptersOf, book)).has(file) ? file : (await tree.derive(includersOf, book)).get(file);
}

async function assemble(text: string, path: string, book: Book, tree: FileTree): Promise<AssembledPage> {
  const page = book.hasIncludes ? await expandIncludes(text, path, INCLUDES, tree) : { text };
  const isPart = ((await chapterShowing(path, book, tree)) ?? path) !== path;
  const unknown = page.unknown ?? (isPart ? IS_PART : DIRECTIVE.test(page.text) ? HAS_DIRECTIVE : undefined);
  return { text: page.text, ids: redirectedFragmentsOf(book, path), unknown };
}

async function resolveLink(
  link: Link,
  book: Book,
  project: Project,
  context: Context,
): Promise<Resolution | undefined> {
  const { facts, tree } = context;
  if (hasHostOrScheme(link.url) && !link.form) return resolveAsFile(link, context);
  if (link.isComputed) return resolveAsFile(link, context);
  if (link.form) return resolveInclude(link, context);
  if (facts.path === book.summary && link.syntax === 'markdown') return resolveFileName(link, book.src, context);
  const chapter = await chapterShowing(facts.path, book, tree);
  const resolution = await resolveInChapter(link, chapter ?? facts.path, book, project, context);
  if (chapter !== undefined || resolution?.status !== 'missing') return resolution;
  // A file that is not in the book is only ever read on a code host.
  const asFile = await resolveAsFile(link, context);
  return asFile?.status === 'found' ? asFile : resolution;
}

/** A style sheet of the book's own theme is published among the files of mdBook's theme and those of the book. */
async function resolveInTheme(
  link: Link,
  { theme, basePath }: Book,
  project: Project,
  context: Context,
): Promise<Resolution | undefined> {
  const asFile = await resolveAsFile(link, context);
  if (!isAbsent(asFile)) return asFile;
  const path = (basePath ?? '/') + relativePath(theme, context.facts.path);
  const page = { table: await context.projects.tableOf(project, context.tree), path, basePath };
  const built = await resolveAsBuilt(link, page, context);
  return built?.status === 'missing' ? asFile : built;
}

async function resolveInChapter(
  link: Link,
  chapter: string,
  book: Book,
  project: Project,
  context: Context,
): Promise<Resolution | undefined> {
  const { tree, projects } = context;
  const { src, basePath } = book;
  const page = { table: await projects.tableOf(project, tree), path: pathOfChapter(book, chapter), basePath };
  const written = writtenPathOf(link);
  const namesSource = written.endsWith('.md') && (link.syntax === 'markdown' || link.use === 'page');
  const built = namesSource ? { ...link, url: link.url.replace(/\.md$/, '.html') } : link;
  const resolution = await resolveAsBuilt(built, page, context);
  const isRelative = !written.startsWith('/');
  const path = joinPath(isRelative ? parentOf(chapter) : src, written);

  if (isRelative && !contains(src, path) && basePath !== '/') {
    if (resolution?.status === 'found' && basePath !== undefined) return resolution;
    return (await inOtherBook(built, path, book, context)) ?? leavingBook(path, namesSource, book, tree);
  }
  if (resolution?.status === 'found') {
    const isNamed = isRelative && chapter === context.facts.path && resolution.destination.file === path;
    const address = { path, isFolder: false, site: context.base.site };
    return isNamed ? { status: 'found', address, destination: resolution.destination } : resolution;
  }
  if (resolution?.status !== 'missing') return resolution;
  if (book.looksUpNames && link.use === 'page' && !/\/|\.(?:md|html)$/.test(written)) {
    return uncheckedBecause('built', 'a preprocessor may look the name up', book.config.sourceOf());
  }
  if ((await tree.derive(chaptersOf, book)).has(path)) {
    const index = spellRoute(pathOfChapter(book, path), link, page).replace(/\.html$/, '.md');
    return missingFile(resolution.key, index);
  }
  // Git may well ignore every `.html`, which says nothing about a chapter.
  const source = path.replace(/\.html$/, '.md');
  if (isAbsent(resolution) && !(await tree.kindOf(source)) && (await mayBeGenerated(source, context))) {
    return IGNORED_BY_GIT;
  }
  if (book.hasOtherRenderers && RENDERED.includes(extensionOf(path))) {
    return uncheckedBecause('built', 'another renderer may make it', book.config.sourceOf());
  }
  return namesSource ? { ...resolution, nearest: resolution.nearest?.replace(/\.html$/, '.md') } : resolution;
}

/** The books of one repository are mostly published as their folders lie: side by side, or one inside another. */
async function inOtherBook(link: Link, path: string, book: Book, context: Context): Promise<Resolution | undefined> {
  const { tree, projects } = context;
  const own = parentOf(book.config.path);
  const published = joinPath(own, relativePath(book.src, path));
  const around = tree.rootOf(published) === undefined ? [] : await projects.around(parentOf(published), tree);
  const project = around.find((each) => BOOKS.has(each) && contains(each.folder, published));
  const other = project && BOOKS.get(project);
  if (!project || !other) return undefined;
  const { basePath = '/' } = other;
  const name = relativePath(project.folder, published);
  const page = { table: await projects.tableOf(project, tree), basePath };
  const resolution = await resolveAsBuilt({ ...link, url: encodeURI(basePath + name) }, page, context);
  if (resolution?.status === 'found') return resolution;
  // A folder that the other book lacks, such as `std`, may be published beside both.
  const hasFolder = (await tree.kindOf(parentOf(joinPath(other.src, name)))) === 'folder';
  if (resolution?.status !== 'missing' || !hasFolder || !link.url.endsWith('.html')) return undefined;
  const meant = resolution.nearest?.split('/') ?? [];
  const isSibling = meant.slice(0, -1).join('/') === parentOf(basePath + name).replace(/\/$/, '');
  return { ...resolution, nearest: isSibling ? link.url.replace(/[^/]*$/, () => meant.at(-1) ?? '') : undefined };
}

/** Books are often published side by side. But a file of the repository is not, and `..` is easily miscounted. */
async function leavingBook(path: string, namesSource: boolean, { src }: Book, tree: FileTree): Promise<Resolution> {
  const inBook = joinPath(src, relativePath(src, path).replace(/^(?:\.\.\/)+/, ''));
  const isSourceFile = (await tree.kindOf(path)) === 'file' && extensionOf(path) !== 'html';
  const isMiscounted = namesSource
    ? (await tree.kindOf(parentOf(inBook))) === 'folder'
    : extensionOf(path) !== 'html' && (await tree.kindOf(inBook)) === 'file';
  if (isSourceFile || isMiscounted) return missingFile(path);
  return uncheckedBecause('outside', 'it leads out of the book, to whatever is published beside that');
}
