// Markdown that no generator owns, as GitHub and GitLab show it.
import { childOf, contains, extensionOf, joinPath, parentOf, relativePath, withoutExtension } from '../files/paths';
import { repositoryOf } from '../files/repository';
import { decodePath, splitUrl } from '../links/address';
import { isMarkdown } from '../links/anchors';
import { resolveAsFile } from '../links/file-links';
import type { Link } from '../links/link';
import type { Context, Page } from '../links/project';
import { isAbsent, missingFile, type Resolution, unchecked, uncheckedBecause } from '../links/resolution';
import { segmentsOf } from '../routes/route';
import { misspeltSource } from './misspelt-sources';

/** The pages of a repository, which a README reaches with `../../`. */
// biome-ignore format: a list of names
const REPOSITORY_PAGES = [
  '-', 'issues', 'pull', 'pulls', 'wiki', 'wikis', 'releases', 'actions', 'discussions', 'blob', 'tree', 'raw', 'commit',
  'commits', 'compare', 'tags', 'labels', 'milestone', 'milestones', 'projects', 'security', 'graphs', 'contributors',
  'stargazers', 'fork', 'archive', 'branches', 'network', 'pulse', 'settings', 'generate', 'edit', 'packages',
];
/** A file is shown at `/owner/repository/blob/branch/`. Whoever climbs further than this has left the repository. */
const STEPS_TO_REPOSITORY = 2;

/** A folder with one of these is a site, or a copy of another repository. */
const OWN_ROOT_SIGNS = ['index.html', '.nojekyll', 'CNAME', 'public', 'static', 'LICENSE'];
const IS_FOR_CODE_HOST = /^\.git(?:hub|lab)\/|(?:^|\/)(?:readme|contributing|security)\.\w+$/i;
// biome-ignore format: a list of names
const TEST_DATA_FOLDERS = ['fixtures', '__fixtures__', 'testdata', 'golden', 'goldens', '__snapshots__'];

export const gitHub: Page = {
  async resolve(link, context) {
    const { facts, tree, base } = context;
    const repository = await repositoryOf(parentOf(facts.path), tree);
    // Front matter shows that some generator renders the page, with a root and routes of its own.
    const site =
      base.site ?? (repository && !facts.hasFrontMatter ? { root: repository, overlays: [], prefix: '/' } : undefined);
    const resolution = await resolveAsFile(link, { ...context, base: { ...base, site } });
    if (!isAbsent(resolution) && !(resolution?.status === 'unchecked' && resolution.reason === 'outside'))
      return resolution;
    const { address } = resolution;
    const top = repository ?? tree.rootOf(facts.path);
    if (!address || top === undefined) return resolution;
    if (segmentsOf(relativePath(top, facts.path)).some((name) => TEST_DATA_FOLDERS.includes(name)))
      return uncheckedBecause('template', 'the page is data for a test');
    const isRoute = address.isFolder || ['', 'html'].includes(extensionOf(address.path));
    if (facts.hasFrontMatter && (isRoute || (await isFoundFromOwnFolder(link, context)))) {
      const misspelt = isRoute ? await misspeltSource(link, context) : undefined;
      return (
        misspelt ?? uncheckedBecause('route', 'the front matter shows that an unknown generator renders this page')
      );
    }
    const isFromTop = !base.site && link.url.startsWith('/');
    if (isFromTop && (await isForAnotherRoot(relativePath(top, address.path), top, context))) {
      return uncheckedBecause('no-root', 'it seems to be written for a site whose top is not that of the repository');
    }
    return aboveTop(link, top, repository !== undefined, context) ?? resolution;
  },
};

/** Most generators publish `a.md` as `a/`, from where a link to a picture climbs one step more. */
async function isFoundFromOwnFolder({ url }: Link, { ownPath, tree }: Context): Promise<boolean> {
  const file = joinPath(withoutExtension(ownPath()), decodePath(splitUrl(url).path));
  return !url.startsWith('/') && !isMarkdown(file) && (await tree.kindOf(file)) === 'file';
}

/** For a link that starts with `/`, and names nothing from the top of the repository. */
async function isForAnotherRoot(path: string, top: string, context: Context): Promise<boolean> {
  const { facts, tree, projects } = context;
  const nearer = tree.upFrom(parentOf(facts.path)).filter((folder) => folder.length > top.length);
  for (const folder of nearer) {
    if (!(await tree.first(OWN_ROOT_SIGNS.map((name) => childOf(folder, name))))) continue;
    const files = ['', 'public/', 'static/'].map((each) => joinPath(folder, each + path));
    if (await tree.first(files.flatMap((file) => [file, `${file}.md`]))) return true;
  }
  const isRoute = ['', 'html'].includes(extensionOf(`/${path}`));
  if (!isRoute || nearer.length === 0 || IS_FOR_CODE_HOST.test(relativePath(top, context.ownPath()))) return false;
  // Within a site's folder, or below no folder of the repository, it is a route of whatever publishes the page.
  for (const folder of nearer) if ((await projects.in(folder, tree)).some(({ pageOf }) => pageOf)) return true;
  return !(await tree.kindOf(childOf(top, segmentsOf(path)[0] ?? '')));
}

/** For a link that climbs above the top. Without a repository, the top is only a guess. */
function aboveTop(link: Link, top: string, isCertain: boolean, { facts }: Context): Resolution | undefined {
  const written = decodePath(splitUrl(link.url).path);
  if (written.startsWith('/')) return undefined;
  const folder = parentOf(facts.path);
  const segments = segmentsOf(written).filter((segment) => segment !== '.');
  const names = segments.filter((segment) => segment !== '..');
  const stepsAbove = segments.length - names.length - segmentsOf(relativePath(top, folder)).length;
  if (stepsAbove <= 0 && contains(top, joinPath(folder, written))) return undefined;
  const isHostPage = names.length === 0 || REPOSITORY_PAGES.includes(names[0] as string);
  if (isHostPage) return uncheckedBecause('route', 'it leads to a page of the code host');
  if (!isCertain) return undefined;
  return stepsAbove > STEPS_TO_REPOSITORY ? unchecked('outside') : missingFile(joinPath(folder, written));
}
