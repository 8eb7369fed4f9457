// The reasons why a link may work although no file is found for it. Each one keeps a kind of false finding away.
import { type Address, decodePath } from './address';
import { isMarkdown } from './anchors';
import type { FileTree } from './file-tree';
import type { SiteGenerator } from './generators';
import type { Link } from './origin';
import { childOf, contains, extensionOf, joinPath, nameOf, parentOf, withoutExtension } from './paths';
import { OUTPUT_FOLDER } from './projects';
import type { Destination } from './serve';
import type { Surroundings } from './surroundings';
import type { UncheckedReason } from './unchecked';

/** A link that leads to no file as written. */
export interface Miss {
  readonly link: Link;
  /** The URL's path as written. */
  readonly written: string;
  readonly address: Address;
  /** The first part of the address that does not exist. */
  readonly at: string;
}

const MEDIA = /^(?:a?png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|mov|ogg|wav|pdf|woff2?|[ot]tf)$/;
const BUNDLED = /^(?:m?js|css|wasm|map|webmanifest)$/;
const PAGE_SOURCES =
  'md mdx markdown rst adoc qmd rmd Rmd ipynb njk liquid pug hbs ejs haml astro html.erb html.md html.in';
const SOURCES: ReadonlyMap<string, string[]> = new Map([
  ['html', PAGE_SOURCES.split(' ')],
  ['css', ['scss', 'sass', 'less', 'styl']],
  ['js', ['ts', 'tsx', 'jsx', 'coffee']],
]);
/** The pages of a repository on GitHub or GitLab, which a README reaches with `../../`. */
const CODE_HOST_PAGE =
  /^(?:\.\/)?(?:\.\.\/)+(?:-|issues|pulls?|wikis?|releases|actions|discussions|blob|tree|raw|commits?|compare|tags|labels|milestones?|projects|security|graphs|contributors|stargazers|fork|archive)(?:\/|$)/;

/** Why the link is not reported, whether or not a file of a like name exists. */
export function doubtAboutSource(link: Link, { isTemplate }: Surroundings): UncheckedReason | undefined {
  if (isTemplate || link.syntax === 'xml') return 'template';
  return link.use === 'form' || link.use === 'request' || link.use === 'base' ? 'route' : undefined;
}

/** The source from which a build step makes the missing file. */
export function sourceOf({ path }: Address, tree: FileTree): Destination | undefined {
  const extension = extensionOf(path);
  const stem = path.slice(0, path.length - extension.length);
  const file = SOURCES.get(extension)
    ?.map((source) => stem + source)
    .find((each) => tree.kindOf(each) === 'file');
  return file === undefined ? undefined : { file, kind: 'file', named: path };
}

export function doubtAboutMiss(miss: Miss, around: Surroundings): UncheckedReason | undefined {
  if (isForBundler(miss, around)) return 'bundler';
  if (isRoute(miss, around)) return 'route';
  return isBuilt(miss, around) ? 'built' : undefined;
}

function isForBundler({ link, written }: Miss, { projects, origin, bundle, tree }: Surroundings): boolean {
  if (link.use === 'module' || /^[@~$]/.test(decodePath(written))) return true;
  if (link.syntax !== 'css' || /^[./]/.test(written) || !(written.includes('/') || written.endsWith('.css')))
    return false;
  const first = written.split('/')[0] as string;
  const folder = parentOf(origin.path);
  if ((bundle !== undefined && first === 'src') || projects.hasPackage(folder, first)) return true;
  // A style sheet in a folder that the project does not have is a package's, listed or not.
  const isKnown = (each: string): boolean =>
    [...tree.list(each).keys()].some((name) => name.toLowerCase() === first.toLowerCase());
  return /\/.*\.css$/.test(written) && ![...tree.upFrom(folder)].some(isKnown);
}

function isRoute(miss: Miss, around: Surroundings): boolean {
  const { link, written, address, at } = miss;
  const { origin, generator, bundle, tree, projects } = around;
  const extension = address.isFolder ? '' : extensionOf(address.path);
  // What follows a script's name is an argument to it.
  if (/\.(?:php|cgi|aspx?|jsp)$/.test(parentOf(at)) && tree.kindOf(parentOf(at)) === 'file') return true;
  if (/(?:^|\/)(?:cgi-bin|cdn-cgi|_vercel|\.netlify)\//.test(written)) return true;
  if (link.use === 'page' && address.site && projects.isRouted(address.site.root, address.path)) return true;
  if (!origin.isMarkdown) return bundle?.site !== undefined && link.use === 'page' && extension === '';
  if (CODE_HOST_PAGE.test(written)) return true;
  // Books that are published side by side link to each other's pages.
  if (generator?.name === 'other' && !generator.content.some((each) => contains(each, address.path))) return true;
  if (generator) return !isMarkdown(address.path) && (!MEDIA.test(extension) || isBesideRoute(miss, generator, around));
  // Front matter shows that some generator renders the page.
  return origin.hasFrontMatter && (extension === '' || extension === 'html');
}

/** A browser resolves a picture's address against the page's route, which is not where the page's source lies. */
function isBesideRoute({ written, address }: Miss, generator: SiteGenerator, { origin, tree }: Surroundings): boolean {
  const path = decodePath(written);
  const exists = (rest: string): boolean => generator.statics.some((each) => tree.kindOf(joinPath(each, rest)));
  // The site may be published under a prefix.
  if (path.startsWith('/')) return generator.name === 'other' || exists(path.replace(/^\/[^/]+(?=\/)/, ''));
  if (generator.name === 'hugo' && !/^_?index\./.test(nameOf(origin.path))) return true;
  const route = withoutExtension(origin.path);
  const isStatic =
    exists(path.replace(/^(?:\.\.?\/)+/, '')) && generator.name !== 'mkdocs' && !isMarkdown(address.path);
  return isStatic || tree.kindOf(joinPath(route, path)) !== undefined;
}

function isBuilt({ link, written, address, at }: Miss, around: Surroundings): boolean {
  const { origin, generator, bundle, tree } = around;
  if (generator?.addsFiles || (generator && isInOtherContent(decodePath(written), generator, around))) return true;
  // Until the build has run its folder is absent. Once it is there, it is checked like any other.
  if (OUTPUT_FOLDER.test(nameOf(at)) && (at !== address.path || address.isFolder)) return true;
  if (address.site && !generator && contains(at, address.site.root)) return true;
  // Git leaves the folder of a submodule empty until that is fetched.
  if (tree.list(parentOf(at)).size === 0 && hasSubmodules(parentOf(at), tree)) return true;
  if (!bundle || origin.isMarkdown) return false;
  if (!bundle.site) return link.syntax === 'html' && BUNDLED.test(extensionOf(address.path));
  if (!written.startsWith('/')) return false;
  const folders = [...tree.upFrom(parentOf(origin.path))].filter((each) => contains(bundle.folder, each));
  const hasOwnRoot = folders.some((each) => tree.kindOf(joinPath(each, decodePath(written))));
  return bundle.isCustom || hasOwnRoot || extensionOf(address.path) === 'webmanifest';
}

function hasSubmodules(folder: string, tree: FileTree): boolean {
  return [...tree.upFrom(folder)].some((each) => tree.list(each).has('.gitmodules'));
}

/** Generators also look for a page from the top of their content, and in the language that a translation lacks. */
function isInOtherContent(path: string, generator: SiteGenerator, { origin, tree }: Surroundings): boolean {
  if (generator.name === 'mkdocs' || !isMarkdown(path)) return false;
  const folder = parentOf(origin.path);
  if (generator.name === 'other' && path.startsWith('/')) return true;
  if (generator.name === 'docusaurus' && /\/i18n\/[^/]+\/docusaurus-plugin-/.test(folder)) return true;
  if (path.startsWith('.')) return false;
  const isInside = (each: string): boolean => generator.content.some((content) => contains(content, each));
  const tops = [...tree.upFrom(folder)].filter(isInside).flatMap((each) => [each, childOf(each, 'docs')]);
  return tops.some((top) => tree.kindOf(joinPath(top, path)) === 'file');
}
