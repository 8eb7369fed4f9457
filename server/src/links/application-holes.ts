// A value in a path may hold more than one segment, or none, and so make it fit a route or a file after all.
import type { FileTree } from '../files/file-tree';
import { extensionOf, joinPath } from '../files/paths';
import { type Arguments, mayBe, mayContinue } from '../routes/matching';
import { type Route, segmentsOf } from '../routes/route';
import { mayGet, type RouteRequest, type RouteTable } from '../routes/route-table';
import { hasSlip } from '../routes/slips';
import { HOLE, HOLES } from '../text/decoded-text';
import { restBelow } from './application-question';
import type { Application } from './application-routes';
import type { Context } from './project';
import { type Unchecked, uncheckedBecause } from './resolution';

/** As in `/manage${tab}/new` and `/raw${path}.md`. */
const HOLE_AFTER_NAME = new RegExp(`(?<=[a-z])${HOLE}+[/.]`, 'i');

export async function hiddenByHole(
  request: RouteRequest,
  { table }: Application,
  { tree }: Context,
): Promise<Unchecked | undefined> {
  const { path } = request;
  if (!path.includes(HOLE)) return undefined;
  const segments = segmentsOf(path);
  const isAsked = (route: Route): boolean => !('cause' in route) || mayGet(route, request);
  const routes = table.routes(tree);
  const continuing = routes.filter((route) => isAsked(route) && mayContinue(route.segments, segments));
  // A route's parameter also takes the misspelt name of any other route.
  if (continuing.length > 0 && !hasSlip(segments, routes, continuing)) {
    return uncheckedBecause('template', 'its last value may hold more of the path');
  }
  const split = path.replace(HOLE_AFTER_NAME, '/$&');
  const status = split === path ? undefined : (await table.match({ ...request, path: split }, tree)).status;
  if (status === 'found' || status === 'unknown')
    return uncheckedBecause('template', 'one of its values may start with a slash');
  const before = segments.at(-1)?.replace(HOLES, '') === '' ? segments.slice(0, -1) : [];
  const whole = before.length > 0 ? await table.match({ path: `/${before.join('/')}` }, tree) : undefined;
  if (whole?.status === 'found' && !takesAnyName(whole.route, whole.arguments ?? [], before)) {
    return uncheckedBecause('template', 'its last value may be a query, or empty');
  }
  for (const folder of table.folders) {
    const rest = restBelow(folder, path) ?? [];
    const hole = rest.findIndex((segment) => segment.includes(HOLE));
    if (hole < 0 || !(path.endsWith(HOLE) || extensionOf(path) !== '')) continue;
    const place = joinPath(folder.source.file, rest.slice(0, hole).join('/'));
    // At the top, the value in a link such as `/login${search}` is no part of a file's name unless such a file is there.
    const isPageAtTop = request.wantsPage && segments.length === 1;
    const fits = (name: string): boolean => mayBe(rest[hole] as string, name);
    if (isPageAtTop ? [...(await tree.list(place)).keys()].some(fits) : (await tree.kindOf(place)) === 'folder') {
      return uncheckedBecause('template', 'the name of its file is computed');
    }
  }
  return undefined;
}

/** As a menu has `/profile` for `/profile/:id`. */
export async function takesValueAfter(path: string, table: RouteTable, tree: FileTree): Promise<boolean> {
  const match = await table.match({ path: `${path.replace(/\/$/, '')}/${HOLE}`, wantsPage: true }, tree);
  const [name, value] = match.status === 'found' ? match.route.segments.slice(-2) : [];
  return typeof name === 'string' && typeof value === 'object';
}

/** That `/[...slug]` or `/[user]/[file]` fits some names does not show that they were meant for it. */
function takesAnyName({ segments }: Route, taken: Arguments, path: readonly string[]): boolean {
  if (taken.some(({ parameter, start, end }) => parameter.isRest && end > start)) return true;
  return segments.every((segment) => typeof segment !== 'string') && !path.join().includes(HOLE);
}
