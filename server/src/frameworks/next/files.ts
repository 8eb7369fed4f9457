// The routes in the folders `app` and `pages` of Next.js.
import type { FileTree } from '../../files/file-tree';
import { extensionOf, withoutExtension } from '../../files/paths';
import { isGroup, type Route, type Segment } from '../../routes/route';
import { bracketSegment, routeFilesIn, SCRIPTS } from '../apps/folder-routes';
import { handlersIn } from '../apps/route-modules';
import { onlyShowsNotFound } from '../not-found';

/** What a script of each name is served as. */
const METADATA_SCRIPTS: ReadonlyMap<string, string> = new Map([
  ['sitemap', 'sitemap.xml'],
  ['robots', 'robots.txt'],
  ['manifest', 'manifest.webmanifest'],
]);
export const MANIFESTS = ['manifest.json', 'manifest.webmanifest'];
const METADATA_FILES = ['favicon.ico', 'sitemap.xml', 'robots.txt', ...MANIFESTS];
const METADATA_IMAGES = ['icon', 'apple-icon', 'opengraph-image', 'twitter-image'];
const PICTURES = ['ico', 'jpg', 'jpeg', 'png', 'svg', 'gif'];
const NO_PAGES = ['_app', '_document', '_error', '_middleware', '_meta'];
/** `(.)photo` shows another route in place, and has no path of its own. */
const INTERCEPTS = /^\(\.{1,3}\)/;

/** The name without a page extension, which may have dots in it: `page.tsx`. */
function stemOf(name: string, extensions: readonly string[]): string | undefined {
  const extension = extensions.find((each) => name.endsWith(`.${each}`));
  return extension === undefined || name.endsWith('.d.ts') ? undefined : name.slice(0, -extension.length - 1);
}

function toSegment(name: string): Segment {
  return bracketSegment(name.replace(/%5F/gi, '_'), false);
}

export async function appRoutes(top: string, extensions: readonly string[], tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  const ofSlots: Route[] = [];
  for (const { file, names } of await routeFilesIn(top, tree)) {
    const name = names.pop() as string;
    if (names.some((each) => each.startsWith('_') || INTERCEPTS.test(each))) continue;
    const shown = names.filter((each) => !isGroup(each) && !each.startsWith('@'));
    const segments = shown.map(toSegment);
    const stem = stemOf(name, extensions);
    const source = { file };
    if (stem === 'route') routes.push(...(await handlersIn(file, segments, [], tree)));
    else if (stem !== 'page') {
      for (const tail of metadataPaths(name, stem, shown.length < names.length))
        routes.push({ kind: 'handler', segments: [...segments, ...tail], methods: ['GET'], choices: [], source });
    } else if (names.some((each) => each.startsWith('@'))) ofSlots.push({ kind: 'page', segments, source });
    else if (!(await onlyShowsNotFound(segments, [file], tree))) routes.push({ kind: 'page', segments, source });
  }
  // A slot that takes any path is there to be emptied when the page beside it changes.
  const paths = new Set(routes.map(({ segments }) => JSON.stringify(segments)));
  const isOwn = ({ segments }: Route): boolean =>
    !paths.has(JSON.stringify(segments)) && !segments.some((each) => typeof each === 'object' && each.isRest);
  return [...routes, ...ofSlots.filter(isOwn)];
}

/** In a group, a picture's name gets a hash. A script may make several sitemaps or pictures. */
function metadataPaths(name: string, stem: string | undefined, isInGroup: boolean): Segment[][] {
  if (METADATA_FILES.includes(name)) return [[name]];
  const served = METADATA_SCRIPTS.get(stem ?? '');
  if (stem === 'sitemap') return [['sitemap.xml'], ['sitemap', { name: 'id', suffix: '.xml' }]];
  if (served) return [[served]];
  const picture = withoutExtension(name);
  if (!METADATA_IMAGES.includes(picture.replace(/\d$/, ''))) return [];
  const extension = extensionOf(name);
  if (PICTURES.includes(extension))
    return [[isInGroup ? { name: 'hash', prefix: `${picture}-`, suffix: `.${extension}` } : name]];
  if (!SCRIPTS.includes(extension)) return [];
  return [[isInGroup ? { name: 'hash', prefix: `${picture}-` } : picture, { name: 'id', isOptional: true }]];
}

export async function pagesRoutes(top: string, extensions: readonly string[], tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { file, names } of await routeFilesIn(top, tree)) {
    const stem = stemOf(names.pop() as string, extensions);
    if (stem === undefined || NO_PAGES.includes(stem)) continue;
    const segments = (stem === 'index' ? names : [...names, stem]).map(toSegment);
    if (await onlyShowsNotFound(segments, [file], tree)) continue;
    routes.push({ kind: segments[0] === 'api' ? 'handler' : 'page', segments, source: { file } });
  }
  return routes;
}
