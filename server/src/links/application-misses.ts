// What it means that no route answers a path: a fault, or only that the routes are not all known there.
import { PLAIN_FETCH } from '../extract/occurrence';
import type { FileTree } from '../files/file-tree';
import { joinPath } from '../files/paths';
import type { Speller } from '../files/speller';
import { matchSegments } from '../routes/matching';
import { nearestRoute } from '../routes/nearest-route';
import { type Endpoint, pathOfRoute, segmentsOf } from '../routes/route';
import type { RouteTable } from '../routes/route-table';
import { isPlainSlip, isSlipFor, meantInstead } from '../routes/slips';
import { HOLE, HOLES } from '../text/decoded-text';
import { excuseFor } from './application-excuses';
import { hiddenByHole } from './application-holes';
import { knowsPages, knowsRequests } from './application-part';
import { namesFile, type Question, requestOf, restBelow, spell } from './application-question';
import type { Application } from './application-routes';
import type { Context } from './project';
import { type Missing, type Resolution, type Unchecked, unchecked, uncheckedBecause } from './resolution';
import { fromRouteMatch } from './route-links';
import { isOnEveryHost } from './sites';
import { HOST_FOLDERS } from './supplied-later';

/** Where a host or another server usually answers. */
const SERVER_PREFIXES = ['api', 'graphql', 'trpc', 'oauth', 'oauth2', '.well-known', ...HOST_FOLDERS];
const UPLOAD_PREFIXES = ['uploads', 'media', 'storage'];

export async function askTable(question: Question, application: Application, context: Context): Promise<Resolution> {
  const { path } = question;
  const { table } = application;
  const { tree, speller } = context;
  const request = requestOf(question);
  const match = await table.match(request, tree);
  const missing = (cause: Missing['cause'], meant: string | undefined): Missing => {
    return { status: 'missing', cause, key: path, nearest: meant && spell(meant, question) };
  };
  const segments = segmentsOf(path);
  if (match.status === 'found' && !table.unknownFor(request, segments)) {
    // A program asks for no page, so one with a like name shows nothing.
    const others = () => table.routes(tree).filter(({ kind }) => kind !== 'page' || question.link.use !== 'request');
    const meant = meantInstead(segments, match.route, match.arguments ?? [], others);
    if (meant) return { ...missing('no-route', `/${meant.join('/')}`), fits: pathOfRoute(match.route) };
  }
  if (match.status === 'found') return fromRouteMatch(match, path);
  if (match.status === 'unknown') {
    const meant = await nearestRoute(path, table, speller, tree);
    const nearest = meant && isSlipFor(segments, segmentsOf(meant)) ? spell(meant, question) : undefined;
    const isSure = nearest && table.unknownFor(request, segments, ({ isUnlikeKnown }) => !isUnlikeKnown) === undefined;
    if (isSure) return missing(namesFile(question) ? 'absent' : 'no-route', meant);
    return { ...uncheckedBecause('route', match.route.cause, match.route.source), nearest };
  }
  if (match.status === 'case' || match.status === 'unicode') return missing(match.status, match.path);
  const hidden = await hiddenByHole(request, application, context);
  if (hidden) return hidden;
  if (match.status === 'wrong-method') {
    if (question.link.method === 'POST' && context.facts.hasFormOfHost)
      return uncheckedBecause('route', 'the host takes its form');
    const mayOverride =
      question.link.use === 'form' && question.link.method === 'POST' && match.methods.some((each) => each !== 'GET');
    return mayOverride
      ? uncheckedBecause('route', 'a field of the form may name another method')
      : fromRouteMatch(match, path);
  }
  const base = application.basePath.replace(/\/$/, '');
  if (!`${path}/`.startsWith(`${base}/`)) {
    const isInside = !isOnEveryHost(path) && (await table.match({ path: base + path }, tree)).status === 'found';
    return isInside ? missing('base-path', base + path) : unchecked('outside');
  }
  const nearest = await nearestRoute(path, table, speller, tree);
  const excuse = await excuseFor(question, nearest, application, context);
  if (excuse) return excuse;
  const first = segments[segmentsOf(base).length] ?? '';
  const isInFolder = await isInKnownFolder(path, application, context);
  if (namesFile(question) && !SERVER_PREFIXES.includes(first)) {
    const isServed = table.folders.some((folder) => restBelow(folder, path));
    const mayBeElsewhere = question.link.use === 'request' || UPLOAD_PREFIXES.includes(first);
    if (isInFolder || (isServed && (nearest !== undefined || !mayBeElsewhere))) return missing('absent', nearest);
    if (!mayBeElsewhere) return uncheckedBecause('route', 'no known folder of files is served there');
  }
  if (isInFolder && question.link.use === 'resource') return missing('no-route', nearest);
  const incomplete = whyIncomplete(question, application, likenessOf(path, nearest, speller), tree);
  const mounted = incomplete && withMountRespelled(segments, table);
  return mounted ? missing('no-route', mounted) : (incomplete ?? missing('no-route', nearest));
}

/** The path whose first name is that of a proxy or a static folder, where a slip is all that keeps it from there. */
function withMountRespelled([first = '', ...rest]: readonly string[], table: RouteTable): string | undefined {
  const mounts = [...table.folders, ...table.unknown.filter(({ kind }) => kind === 'proxy')];
  const names = mounts.map(({ segments }) => segments[0]).filter((name) => typeof name === 'string');
  const name = rest.length > 0 ? names.find((each) => isPlainSlip(first, each)) : undefined;
  return name && `/${[name, ...rest].join('/')}`;
}

/** Whether a static folder is mounted at the path's first segment, or has a folder of that name. */
async function isInKnownFolder(path: string, { table, basePath }: Application, { tree }: Context): Promise<boolean> {
  for (const folder of table.folders) {
    const [first] = restBelow(folder, path) ?? [];
    if (first === undefined) continue;
    if (folder.segments.length > segmentsOf(basePath).length) return true;
    if ((await tree.kindOf(joinPath(folder.source.file, first))) === 'folder') return true;
  }
  return false;
}

function whyIncomplete(
  { link, path, isInComponent }: Question,
  { parts, table, fallbacks, basePath }: Application,
  likeness: Likeness,
  tree: FileTree,
): Unchecked | undefined {
  const segments = segmentsOf(path);
  const isRespelled = likeness !== undefined;
  const depth = segmentsOf(basePath).length;
  const first = segments[depth] ?? '';
  const sharesPrefix = (route: Endpoint): boolean => {
    const length = Math.max(depth + 1, route.prefixLength ?? 0);
    return (
      route.segments[depth] === first &&
      matchSegments(route.segments.slice(0, length), segments.slice(0, length)) !== undefined
    );
  };
  const has = (kind: Endpoint['kind']): boolean =>
    table.routes(tree).some((route) => route.kind === kind && sharesPrefix(route));
  const isServerKnown = parts.some(knowsRequests);
  const unless = (isSure: boolean): Unchecked | undefined =>
    isSure ? undefined : uncheckedBecause('route', `no known server has routes under /${first.replace(HOLES, '…')}`);
  if (SERVER_PREFIXES.includes(first)) return unless(has('handler'));
  if (UPLOAD_PREFIXES.includes(first) && path.includes(HOLE)) return unless(has('handler') || has('page'));
  if (link.use === 'form' && isServerKnown && !isInComponent) return undefined;
  if (link.use !== 'page') {
    const isRouterAlone = !isServerKnown && parts.some(knowsPages);
    // A client that asks below the name of a page most likely has a back end that is named alike.
    const isDirect = link.use !== 'request' || link.syntax !== 'code' || link.client === PLAIN_FETCH;
    return unless(has('handler') || (isServerKnown && isDirect && has('page')) || (isRespelled && !isRouterAlone));
  }
  // The browser asks the server for a plain link, and only a known one is sure to have no such page.
  if (parts.some(knowsPages)) return unless(link.viaRouter !== false || isServerKnown || has('page') || isRespelled);
  const fallback = fallbacks.find((route) => matchSegments(route.segments, segments));
  // That page may hold a router of its own, whose paths are seldom a slip away from the server's.
  const isServersSlip = isServerKnown && !isInComponent && !link.viaRouter && likeness === 'slip';
  if (fallback && !isServersSlip) return uncheckedBecause('route', fallback.cause, fallback.source);
  if (isServerKnown && (link.viaRouter || isInComponent))
    return uncheckedBecause('route', 'the router of its pages is not known');
  return unless(isServerKnown || has('handler') || isRespelled);
}

/** A `slip` is one letter, and a `respelling` may be a few. */
type Likeness = 'slip' | 'respelling' | undefined;

/** Whether the hand would explain the difference. `/v2` is no respelling of `/v1`. */
function likenessOf(path: string, nearest: string | undefined, speller: Speller): Likeness {
  const [written, meant] = [segmentsOf(path), segmentsOf(nearest ?? '')];
  const withoutDigits = (name: string): string => name.replace(/\d/g, '');
  const isAlike = (name: string, index: number): boolean => {
    const other = meant[index] as string;
    return (
      name === other || (withoutDigits(name) !== withoutDigits(other) && speller.nearest(name, [other]) !== undefined)
    );
  };
  if (nearest === undefined || written.length !== meant.length || !written.every(isAlike)) return undefined;
  return isSlipFor(written, meant) ? 'slip' : 'respelling';
}
