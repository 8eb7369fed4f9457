// Takes a link's path to the table that answers it: the application's own, or that of a back end or a front end.
import { PLAIN_FETCH } from '../extract/occurrence';
import { segmentsOf } from '../routes/route';
import { isSlipFor } from '../routes/slips';
import { removeDotSegments } from '../uri/resolve';
import { decodePath, splitUrl } from './address';
import { askBehindProxy, askLocalhost, slipOnDeployment } from './application-back-ends';
import { slipAfterValue } from './application-clients';
import { askTable } from './application-misses';
import { isPart, knowsPages, knowsRequests, routesInBrowser } from './application-part';
import { type Question, requestOf } from './application-question';
import { type Application, applicationIn, serversOf } from './application-routes';
import type { Link } from './link';
import { isDeployment, LOOPBACK } from './own-servers';
import type { Context } from './project';
import { type Resolution, uncheckedBecause } from './resolution';

export async function resolvePath(
  link: Link,
  isInComponent: boolean,
  application: Application,
  context: Context,
): Promise<Resolution> {
  const written = decodePath(splitUrl(link.url).path);
  const staysInBrowser = link.viaRouter === true && routesInBrowser(application.parts);
  const ask = (prefix: string): Question => {
    const added = prefix.replace(/\/$/, '') + (written.startsWith('/') ? '' : '/');
    return {
      link,
      path: removeDotSegments(added + written),
      added,
      isInComponent,
      staysInBrowser,
    };
  };
  if (link.clientBase !== undefined) {
    const { host, port, path } = splitUrl(link.clientBase);
    const question = ask(decodePath(path).replace(/^(?=[^/])/, '/'));
    if (host === undefined) return answer(question, application, context);
    const local = LOOPBACK.includes(host) ? await askLocalhost(question, port, application, context) : undefined;
    const slip = isDeployment(host) ? await slipOnDeployment(question, application, context) : undefined;
    return local ?? slip ?? uncheckedBecause('route', `its client asks the server ${host}`);
  }
  const first = await answer(ask(link.viaRouter ? application.routerBase : ''), application, context);
  if (first.status === 'found' || link.viaRouter !== undefined || application.routerBase.length <= 1) return first;
  // A component that is not known may hand the path to the router, or not.
  return link.use === 'page' || link.isInMenu ? answer(ask(application.routerBase), application, context) : first;
}

async function answer(question: Question, application: Application, context: Context): Promise<Resolution> {
  const match = await application.table.match(requestOf(question), context.tree);
  const proxy = match.status === 'unknown' && match.route.kind === 'proxy' ? match.route : undefined;
  const forwarded = proxy && (await askBehindProxy(question, proxy, application, context));
  const own = forwarded ?? (await askTable(question, application, context));
  // What brings a front end's requests to its back end may be outside the workspace, as a web server's config is.
  // A client that is not `fetch` may also have been given a base where that cannot be seen.
  const mayGoElsewhere = !application.parts.some(knowsRequests) || question.link.client !== PLAIN_FETCH;
  const isBehindSomeProxy = match.status === 'unknown' && match.route.kind === 'unknown' && match.route.isForRequests;
  const isOpen = own.status === 'unchecked' && (match.status === 'missing' || isBehindSomeProxy) && mayGoElsewhere;
  if (isOpen && question.link.use === 'request' && question.link.url.startsWith('/'))
    return (await slipAfterValue(question.link, application, context)) ?? own;
  if (question.link.use !== 'page') return own;
  if (application.parts.some(knowsPages)) {
    const mayLeave = own.status === 'missing' && !question.link.viaRouter && routesInBrowser(application.parts);
    return (mayLeave && (await pageOfBackEnd(question, context))) || own;
  }
  if (own.status === 'missing') return (await pageOfFrontEnd(question, context)) ?? own;
  const isForShell = own.status === 'unchecked' && match.status === 'missing' && application.parts.some(knowsRequests);
  return (isForShell && (await slipOfFrontEnd(question, context))) || own;
}

async function frontEndsOf(context: Context): Promise<Application[]> {
  const parts = (await context.projects.all(context.tree)).filter(isPart).filter(knowsPages);
  return Promise.all(parts.map(({ folder }) => applicationIn(folder, [], context)));
}

/** A server that sends one page for any path leaves its links to a front end. */
async function slipOfFrontEnd(question: Question, context: Context): Promise<Resolution | undefined> {
  const answers = await Promise.all((await frontEndsOf(context)).map((each) => askTable(question, each, context)));
  if (answers.some(({ status }) => status === 'found')) return undefined;
  const written = segmentsOf(splitUrl(question.link.url).path);
  return answers.find((each) => each.status === 'missing' && isSlipFor(written, segmentsOf(each.nearest ?? '')));
}

/** A back end may serve the built front end in a way that is not seen, and then gets its plain links. */
async function pageOfBackEnd({ path }: Question, context: Context): Promise<Resolution | undefined> {
  const { projects, tree } = context;
  for (const server of await serversOf(context)) {
    const match = await (await projects.tableOf(server, tree)).match({ path, method: 'GET' }, tree);
    if (match.status === 'found' && match.route.kind === 'handler' && typeof match.route.segments[0] === 'string')
      return uncheckedBecause('route', 'a back end of the workspace has such a page', match.route.source);
  }
  return undefined;
}

/** A host may put a front end and its back end behind one name, which neither of them shows. */
async function pageOfFrontEnd(question: Question, context: Context): Promise<Resolution | undefined> {
  for (const { table } of await frontEndsOf(context)) {
    const match = await table.match(requestOf(question), context.tree);
    const route = match.status === 'found' ? match.route : undefined;
    const isNamed = route?.segments.length === 0 || route?.segments.some((segment) => typeof segment === 'string');
    // Its shell answers for the first page.
    if (route && isNamed && (route.kind === 'page' || question.path === '/'))
      return uncheckedBecause('route', 'a front end of the workspace has such a page', route.source);
  }
  return undefined;
}
