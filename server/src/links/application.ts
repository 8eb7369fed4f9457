// Which files are an application's, and the page that each of them gets.
import type { FileTree } from '../files/file-tree';
import { contains, extensionOf, nameOf, parentOf, relativePath, withoutExtension } from '../files/paths';
import { isPackageFolder, isToolFolder } from '../files/repository';
import { getOrAdd } from '../text/collections';
import { anyOf } from '../text/search';
import { isMarkdown } from './anchors';
import { resolveInApplication, type Standing, uncheckedAsForeign } from './application-links';
import { isPart } from './application-part';
import { hasApplications, type Surroundings } from './application-routes';
import { isCopyOfLibrary, isInLicensedCopy, TOP_VENDOR_FOLDERS } from './copied-libraries';
import { resolveAsFile } from './file-links';
import { slipInPossiblePath } from './possible-paths';
import type { Page, Project, ProjectFinder } from './project';
import { LOOSE_SLUGS } from './slugs';
import { isInOutput } from './supplied-later';
import {
  isLeftBesideServer,
  isSavedByBrowser,
  isUnservedHtml,
  PAGE_FOLDERS,
  SERVED_FOLDERS,
  SOURCE_FOLDERS,
} from './unserved-pages';

// biome-ignore format: a list of names
const TEST_FOLDERS = [
  '__tests__', '__mocks__', '__fixtures__', 'test', 'tests', 'spec', 'specs', 'e2e', 'cypress', 'playwright', 'mocks',
  'fixtures', 'test-fixtures', 'testdata', 'stories', '.storybook',
];
/** Below a folder of pages, these are a page's names, as in `views/stories`. */
const ALSO_PAGE_NAMES = ['stories', 'specs', 'fixtures'];
/** As in `cart.test.ts`, `test_cart.py` and `Cart.stories.tsx`. */
const TEST_WORDS = ['test', 'tests', 'spec', 'cy', 'e2e', 'stories', 'story', 'mock', 'fixture', 'conftest'];
const TEST_SCRIPT = anyOf([
  /(?:^|\/)(?:(?:jest|vitest)\.setup|setupTests)\.\w+$/,
  /^(?:scripts\/)?test-[^/]*\.[cm]?[jt]s$/, // Among the sources, such a name may be a page's.
]);
/** At the top of a project, they hold what is no part of its application. */
// biome-ignore format: a list of names
const SIDE_FOLDERS = [
  'docs', 'doc', 'example', 'examples', 'demo', 'demos', 'sample', 'samples', 'sandbox', 'bench', 'benchmark', 'benchmarks',
  'content', 'uploads', 'deprecated', 'archive', 'backup', 'backups',
];
/** Where applications keep the Markdown that they render. */
const CONTENT_FOLDERS = [
  'content',
  'contents',
  'templates',
  'views',
  'pages',
  'routes',
  'app',
  'posts',
  '_posts',
  'blog',
];
const REPOSITORY_DOCUMENTS = ['readme', 'contributing', 'changelog', 'agents'];
/** At the top of a project, they keep what came from elsewhere. A few more keep the pages that a program saved. */
const KEEP_FILES = ['uploads', 'attached_assets'];
const KEEP_PAGES = [...KEEP_FILES, 'data', 'debug', 'logs', 'tmp', 'temp', 'output', 'scratch'];
const SAMPLE_FOLDER = /(?:fixtures(?:__)?|(?:\/|test)data)\//i;
const COMPONENTS = ['jsx', 'tsx', 'vue', 'svelte'];

const PLAIN: Page = {};
const RENDERED_MARKDOWN: Page = { slugs: LOOSE_SLUGS };
const pages = new WeakMap<Page, Map<Standing, Page>>();

/**
 * Nothing unless one of the projects is a part of an application that holds the file. `inner` is the page that the file
 * has without it, which keeps the links that name files.
 */
export async function applicationPage(
  path: string,
  projects: readonly Project[],
  inner: Page | undefined,
  surroundings: Surroundings,
): Promise<Page | undefined> {
  const { tree } = surroundings;
  const parts = projects.filter(isPart).filter((part) => contains(part.folder, path));
  const folder = parts[0]?.folder;
  // A host's config is copied into the build with the public files, and starts no application there.
  const builder = parts.find(({ knows }) => knows !== 'nothing')?.folder;
  if (folder === undefined || isInOutput(folder, path) || (builder && isInOutput(builder, path))) return undefined;
  const own = parts.filter((part) => part.folder === folder);
  const standing = isMarkdown(path) ? undefined : await standingOf(path, folder, tree);
  const isOfServer = standing === 'source' && !inner;
  if (
    (standing !== 'sample' && isUnservedHtml(path, folder, own)) ||
    (isOfServer && (await isLeftBesideServer(path, folder, own, surroundings)))
  ) {
    const [top = ''] = relativePath(folder, path).split('/');
    // Among the sources it is a saved page or a mail. Beside them it is a site of its own, such as a mock-up.
    return SOURCE_FOLDERS.includes(top) ? pageWith('data', inner ?? PLAIN) : pageWith('loose', PLAIN);
  }
  const isPublished = projects.some((each) => isPart(each) && each.library && contains(each.library, path));
  if (standing) return pageWith(isPublished ? 'library' : standing, inner ?? PLAIN);
  const rendersPages = own.some(({ knows }) => knows !== 'nothing');
  return inner || (rendersPages && isRendered(path, folder))
    ? pageWith('content', inner ?? RENDERED_MARKDOWN)
    : undefined;
}

/** For a file in a library that was copied into an application, which may look like a project of its own. */
export async function pageOfCopy(
  path: string,
  projects: readonly Project[],
  tree: FileTree,
): Promise<Page | undefined> {
  for (const { folder, knows } of projects.filter(isPart)) {
    if (knows !== 'nothing' && contains(folder, path) && (await isInLicensedCopy(path, folder, tree)))
      return pageWith('copy', PLAIN);
  }
  return undefined;
}

/** The page of a file that no project claims. Only the config's `routes` say anything about its paths. */
export async function pageOutsideProjects(path: string, projects: ProjectFinder, tree: FileTree): Promise<Page> {
  const place = relativePath(tree.rootOf(path) ?? parentOf(path), path);
  // Beside applications such a folder holds libraries. A plain site serves it as its own.
  const isCopy = TOP_VENDOR_FOLDERS.includes(topFolderOf(place)) && (await hasApplications({ projects, tree }));
  return pageWith(isCopy ? 'copy' : isTest(place) ? 'test' : 'loose', PLAIN);
}

function topFolderOf(place: string): string {
  return place.slice(0, Math.max(0, place.indexOf('/')));
}

function pageWith(standing: Standing, inner: Page): Page {
  const create = (): Page => ({
    ...inner,
    forFragments: uncheckedAsForeign(standing),
    findSlip: standing === 'source' || standing === 'component' ? slipInPossiblePath : undefined,
    resolve: (link, context) =>
      resolveInApplication(link, standing, context, () => (inner.resolve ?? resolveAsFile).call(inner, link, context)),
  });
  return getOrAdd(
    getOrAdd(pages, inner, () => new Map()),
    standing,
    create,
  );
}

/** `place` is a path within a project. */
export function isTest(place: string): boolean {
  const folders = place.split('/').slice(0, -1);
  const name = withoutExtension(nameOf(place));
  const words = extensionOf(place) === 'py' ? name.split('_') : name.split(/[._-]/).slice(1).slice(-1);
  const namesPage = (folder: string, index: number): boolean =>
    ALSO_PAGE_NAMES.includes(folder) && folders.slice(0, index).some((each) => PAGE_FOLDERS.includes(each));
  return (
    folders.some((each, index) => TEST_FOLDERS.includes(each) && !namesPage(each, index)) ||
    words.some((word) => TEST_WORDS.includes(word)) ||
    TEST_SCRIPT.test(place)
  );
}

export function isAside(place: string): boolean {
  const top = topFolderOf(place);
  return SIDE_FOLDERS.includes(top) || isToolFolder(top);
}

async function standingOf(path: string, folder: string, tree: FileTree): Promise<Standing> {
  const place = relativePath(folder, path);
  if (isTest(place)) return SAMPLE_FOLDER.test(place) ? 'sample' : 'test';
  if (isCopyOfLibrary(place)) return 'copy';
  const kept = extensionOf(path) === 'html' ? KEEP_PAGES : KEEP_FILES;
  if (kept.includes(topFolderOf(place)) || (await isSavedByBrowser(path, tree))) return 'data';
  if (isAside(place)) return 'library';
  const between = tree
    .upFrom(parentOf(path))
    .filter((each) => each.length > folder.length && !SERVED_FOLDERS.includes(nameOf(each)));
  for (const each of between) if (await isPackageFolder(each, tree)) return 'library';
  return COMPONENTS.includes(extensionOf(path)) ? 'component' : 'source';
}

function isRendered(path: string, folder: string): boolean {
  if (REPOSITORY_DOCUMENTS.includes(withoutExtension(nameOf(path)).toLowerCase())) return false;
  const folders = relativePath(folder, parentOf(path)).split('/');
  return extensionOf(path) === 'mdx' || folders.some((name) => CONTENT_FOLDERS.includes(name));
}
