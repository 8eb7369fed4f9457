// Judges a path in an application. It is reported only where all routes that could answer it are known.
import { PLAIN_FETCH } from '../extract/occurrence';
import { contains, parentOf, relativePath } from '../files/paths';
import { segmentsOf } from '../routes/route';
import { HOLE } from '../text/decoded-text';
import { removeDotSegments } from '../uri/resolve';
import { decodePath, splitUrl } from './address';
import { askWithBase, askWithComponent, askWithPrefix, slipAfterValue, unlessDisabled } from './application-clients';
import { knowsRequests } from './application-part';
import { resolvePath } from './application-paths';
import { requestOf } from './application-question';
import {
  type Application,
  applicationIn,
  applicationOf,
  applicationServing,
  hasApplications,
} from './application-routes';
import type { Link } from './link';
import { isOwnOrigin, ownServerOf } from './own-servers';
import type { Context } from './project';
import { isAbsent, isFault, type Resolution, uncheckedBecause } from './resolution';
import { siteAround, toSite } from './sites';
import { isSentByRoute } from './unserved-pages';

/**
 * What a file is to its application. A `loose` one is in none, `content` is rendered Markdown, `data` is not served, a
 * `sample` is the input of a test, and a `copy` is another project's library.
 */
export type Standing = 'source' | 'component' | 'content' | 'data' | 'test' | 'sample' | 'library' | 'copy' | 'loose';

const EXEMPT: Partial<Record<Standing, string>> = {
  content: 'the application renders this page, and may change its links',
  data: 'the application does not serve this file as a page',
  test: 'it is in a test or a story, which may have routes of its own',
  sample: 'it is in the data of a test',
  library: 'it is in a package or a folder beside the application',
  copy: 'it is in a copy of a library, which may name files that are not needed',
};
/** In these, a link that names a file gets no finding either. */
const WHOLLY_EXEMPT: readonly Standing[] = ['content', 'data', 'sample', 'copy'];
const MAY_FOLLOW_BASE = ['request', 'page', 'form'];
/** The reasons for which a relative link is unchecked because its page is not known. */
const NEEDS_PAGE = ['template', 'route'];
const AFTER_VALUE = new RegExp(`^${HOLE}+/[^/]`);

type Answer = Resolution | undefined;

/** For a page that was saved or copied from elsewhere, whose anchors are no more the project's than its other links. */
export function uncheckedAsForeign(standing: Standing): Answer {
  const clause = standing === 'content' || !WHOLLY_EXEMPT.includes(standing) ? undefined : EXEMPT[standing];
  return clause === undefined ? undefined : uncheckedBecause('route', clause);
}

/** `asFile` gives what the link would be outside an application. */
export async function resolveInApplication(
  link: Link,
  given: Standing,
  context: Context,
  asFile: () => Promise<Answer>,
): Promise<Answer> {
  const { facts } = context;
  // A template that was made from a saved page keeps the browser's comment.
  if (facts.isSavedPage && !facts.hasTemplateTags && (await hasApplications(context)))
    return exempt(await asFile(), 'data');
  const server = ownServerOf(link);
  if (server) return (await resolveOnOwnServer(link, server, given, context)) ?? asFile();
  if (given === 'loose' && facts.routeSources.length === 0) return orAnswerOfBackEnd(link, await asFile(), context);
  if (MAY_FOLLOW_BASE.includes(link.use) && AFTER_VALUE.test(link.url))
    return resolveAfterValue(link, given, context, await asFile());
  const application = namesRoute(link, context) ? await applicationOf(facts, context) : undefined;
  if (!application && !EXEMPT[given]) return orSlipOfRelative(link, await asFile(), context);
  if (!application) return WHOLLY_EXEMPT.includes(given) ? exempt(await asFile(), given) : asFile();
  const standing = given === 'library' && isBuiltToBeServed(facts.path, application) ? 'component' : given;
  const ask = (clientBase: string | undefined): Promise<Resolution> =>
    resolvePath({ ...link, clientBase }, standing === 'component', application, context);
  const complete = completerOf(link);
  const routed = unlessDisabled(await (complete?.(link, ask, application, context) ?? ask(link.clientBase)), link);
  if (link.isComputed || (routed.status === 'found' && routed.via?.route.kind !== 'files'))
    return exempt(routed, standing);
  // A bundler also serves the sources, and a site that the user has named is what was built.
  const file = await asFile();
  if (routed.status === 'found')
    return file?.destination?.file === routed.destination.file && file.status === 'found' ? file : routed;
  const site = siteAround(facts.path, facts.sites.map(toSite));
  const isSite = application.folder === undefined || (site && !contains(site.root, application.folder));
  const isFileSure = file?.status === 'found' || (file?.status === 'missing' && routed.status === 'unchecked');
  return exempt(isFileSure || (isSite && routed.status === 'unchecked') ? file : routed, standing);
}

/** What finds out the start that other code gives the link's path. Nothing where it is used as it is written. */
function completerOf({ use, syntax, isInMenu, client, clientBase }: Link): typeof askWithBase | undefined {
  if (isInMenu && client === undefined) return clientBase === undefined ? askWithPrefix : undefined;
  if (use !== 'request') return client === undefined ? undefined : askWithComponent;
  return syntax === 'code' && clientBase === undefined && client !== PLAIN_FETCH ? askWithBase : undefined;
}

/** Nothing unless a server of the workspace is seen to be meant. */
async function resolveOnOwnServer(link: Link, server: string, standing: Standing, context: Context): Promise<Answer> {
  if (EXEMPT[standing]) return undefined;
  const application = (await applicationOf(context.facts, context)) ?? (await applicationIn(undefined, [], context));
  const local = { ...link, url: link.url.slice(server.length), clientBase: server };
  const answer = await resolvePath(local, standing === 'component', application, context);
  return answer.status === 'unchecked' ? undefined : answer;
}

/** Plain pages and scripts in a folder of their own may be the front end of a back end beside them. */
async function orAnswerOfBackEnd(link: Link, file: Answer, context: Context): Promise<Answer> {
  if (file?.status !== 'unchecked') return file;
  const isFromTop = namesRoute(link, context);
  if (link.clientBase !== undefined) {
    const isOwn = isFromTop && ownServerOf({ ...link, url: `${link.clientBase}/` });
    return isOwn ? resolvePath(link, false, await applicationIn(undefined, [], context), context) : file;
  }
  // Only a page and its style sheets are sure to be served as they are written.
  const isAsWritten = isFromTop && link.syntax !== 'code';
  const server = isAsWritten ? await applicationServing(context.facts.path, segmentsOf(link.url), context) : undefined;
  if (server) return resolvePath(link, false, server, context);
  if (link.use !== 'request' || !(isFromTop || AFTER_VALUE.test(link.url))) return file;
  return (await slipAfterValue(link, await applicationIn(undefined, [], context), context)) ?? file;
}

/** What `./api/loaves` asks for depends on the page that has the script or the template, as if it started with a value. */
async function orSlipOfRelative(link: Link, file: Answer, context: Context): Promise<Answer> {
  const [, start = '', rest] = /^((?:\.\.?\/)*)(\w[^:]*)$/.exec(link.url) ?? [];
  const isOpen = rest !== undefined && file?.status === 'unchecked' && NEEDS_PAGE.includes(file.reason) && !link.form;
  const application = isOpen ? await applicationOf(context.facts, context) : undefined;
  const slip = application && (await slipAfterValue({ ...link, url: `./${rest}` }, application, context));
  if (!slip) return orAnsweredByServer(link, file, context);
  return { ...slip, nearest: start + slip.nearest?.slice('./'.length) };
}

/** `known` is the answer of a framework that knows the value, as SvelteKit knows its `base`. */
async function resolveAfterValue(link: Link, standing: Standing, context: Context, known: Answer): Promise<Answer> {
  const isOpen = known?.status === 'unchecked' && !EXEMPT[standing];
  const application = isOpen ? await applicationOf(context.facts, context) : undefined;
  if (!application) return known;
  return (
    (await withBaseFilledIn(link, standing, context)) ?? (await slipAfterValue(link, application, context)) ?? known
  );
}

/** Nothing unless the variable that the link starts with is known, and the link can then be judged. */
async function withBaseFilledIn(link: Link, standing: Standing, context: Context): Promise<Answer> {
  const { projects, facts, tree } = context;
  const isOwn = isOwnOrigin(link.baseName);
  const base = isOwn ? '' : link.baseName && (await projects.baseInVariable(facts.path, link.baseName, tree))?.url;
  if (base === undefined) return undefined;
  const [value = ''] = link.url.split('/', 1);
  const filled = { ...link, url: base + link.url.slice(value.length), ...(isOwn && { viaRouter: false }) };
  const answer = await resolveInApplication(filled, standing, context, async () => undefined);
  // An empty default often stands in for a server that is named elsewhere.
  if (answer?.status === 'unchecked' || (base === '' && !isOwn && answer?.status !== 'found')) return undefined;
  if (answer?.status !== 'missing') return answer;
  const start = splitUrl(base).path;
  const nearest = answer.nearest?.startsWith(`${start}/`) ? value + answer.nearest.slice(start.length) : undefined;
  return { ...answer, nearest };
}

/** A page's relative links start from where it is served, and a route most often sends it at the top. */
async function orAnsweredByServer(link: Link, file: Answer, context: Context): Promise<Answer> {
  const { facts, tree } = context;
  const isForBrowser = (link.syntax === 'html' || link.syntax === 'css') && link.form === undefined;
  const isRelative = isForBrowser && facts.base === undefined && /^[\w.][^:]*$/.test(link.url);
  const application = isRelative && isAbsent(file) ? await applicationOf(facts, context) : undefined;
  if (application?.folder === undefined) return file;
  const home = application.table.folders.find(({ source }) => contains(source.file, facts.path));
  const folders = home ? [[...home.segments, relativePath(home.source.file, parentOf(facts.path))].join('/')] : [];
  if (application.parts.some(knowsRequests) && (await isSentByRoute(context.ownPath(), application.folder, tree)))
    folders.push('');
  for (const folder of folders) {
    const path = removeDotSegments(`/${folder}/${decodePath(splitUrl(link.url).path)}`.replace(/\/+/g, '/'));
    const match = await application.table.match(requestOf({ link, path, added: '', isInComponent: false }), tree);
    // A move could not keep such a link right, so it is not taken to be found.
    if (match.status === 'found' || match.status === 'unknown')
      return uncheckedBecause('route', 'the server may answer it', match.route.source);
  }
  return file;
}

/** As `client/src` is, where the server has `client/build` among its static folders. */
function isBuiltToBeServed(path: string, { table, folder = '' }: Application): boolean {
  const packages = table.folders.map(({ source }) => parentOf(source.file));
  return packages.some((each) => !contains(each, folder) && contains(each, path));
}

function exempt(answer: Answer, standing: Standing): Answer {
  const clause = EXEMPT[standing];
  if (clause && answer?.status === 'unchecked') return { ...answer, nearest: undefined };
  return clause && isFault(answer) ? uncheckedBecause('route', clause) : answer;
}

function namesRoute({ url, use, form, clientBase }: Link, { facts }: Context): boolean {
  if (form !== undefined || use === 'module' || use === 'base') return false;
  if (clientBase !== undefined) return !url.startsWith(HOLE) && splitUrl(url).scheme === undefined;
  return /^\/(?![/\\])/.test(url) && !/^(?:https?:)?\/\//i.test(facts.base ?? '');
}
