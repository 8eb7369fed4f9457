// Requests that leave their own application for a back end of the workspace: through a proxy, on `localhost`, or where it is deployed.
import { segmentsOf, type UnknownPaths } from '../routes/route';
import { HOLE } from '../text/decoded-text';
import { slipAfterValue } from './application-clients';
import { askTable } from './application-misses';
import type { Part } from './application-part';
import { onlyServerOn, portsOf } from './application-ports';
import { crossingOf, onlyServerBelow, serverBehind } from './application-proxies';
import type { Question } from './application-question';
import { type Application, applicationIn } from './application-routes';
import type { Context } from './project';
import type { Resolution } from './resolution';

type Answer = Resolution | undefined;

export async function askBehindProxy(
  question: Question,
  proxy: UnknownPaths,
  application: Application,
  context: Context,
): Promise<Answer> {
  const segments = segmentsOf(question.path);
  const { mount, prefix } = crossingOf(proxy, segments);
  // A value that is a part of the prefix, as in `/api${path}`, may hold all the rest.
  const server = mount.join().includes(HOLE) ? undefined : await serverBehind(proxy, prefix, context);
  const routes = server ? await context.projects.routesOf(server, context.tree) : [];
  // A server's own proxy leads elsewhere.
  if (!server || routes.some(({ source }) => source.file === proxy.source.file)) return undefined;
  const head = (names: readonly string[]): string => names.map((name) => `/${name}`).join('');
  const path = head([...prefix, ...segments.slice(mount.length)]) + (question.path.endsWith('/') ? '/' : '') || '/';
  const behind = { prefix: head(prefix), written: head(mount), proxy: proxy.source };
  return askServer({ ...question, path, behind }, server, application, context);
}

/** Unless the port shows which server is asked, only a route that answers, or a slip of the hand, does. */
export async function askLocalhost(
  question: Question,
  port: string | undefined,
  application: Application,
  context: Context,
): Promise<Answer> {
  const { link, path } = question;
  const onPort = port ? await onlyServerOn(port, context) : undefined;
  const server = onPort ?? (await onlyServerBelow(segmentsOf(path).slice(0, 1), context));
  const answer = server && (await askServer(question, server, application, context));
  // A server that asks an unknown port most likely asks another one.
  const mayBeOnAny = server && server.folder !== application.folder;
  const isSure = onPort || (mayBeOnAny && (await context.tree.derive(portsOf, server)).length === 0);
  if (answer?.status === 'found' || (isSure && answer?.status !== 'unchecked')) return answer;
  const slip = link.url.startsWith('/') ? await slipAfterValue(link, application, context) : undefined;
  return slip ?? (answer?.status === 'unchecked' ? answer : undefined);
}

/** What runs there may be another version or another server, so only a slip counts, and no path is taken to be found. */
export async function slipOnDeployment(
  question: Question,
  application: Application,
  context: Context,
): Promise<Answer> {
  const { link, added } = question;
  const slip = await slipAfterValue({ ...link, url: question.path }, application, context);
  return slip?.nearest?.startsWith(added) ? { ...slip, nearest: slip.nearest.slice(added.length) } : undefined;
}

async function askServer(question: Question, server: Part, own: Application, context: Context): Promise<Resolution> {
  const { table } = await applicationIn(server.folder, [], context);
  return askTable(question, { ...own, folder: server.folder, parts: [server], table, basePath: '/' }, context);
}
