// A string that only looks like a path may be a key, a prefix or a file on the disk, so only a slip of the hand shows a fault.
import type { Occurrence } from '../extract/occurrence';
import { type Route, segmentsOf } from '../routes/route';
import { onlyDifference } from '../routes/slips';
import { HOLE } from '../text/decoded-text';
import { splitUrl } from './address';
import { slipAfterValue } from './application-clients';
import { type Application, applicationOf, serversOf } from './application-routes';
import type { Link } from './link';
import type { Context } from './project';
import type { Resolution } from './resolution';

export function possibleLinkOf({ text, hasOpenEnd }: Occurrence): Link {
  return {
    url: text.masked + (hasOpenEnd ? HOLE : ''),
    use: 'unknown',
    syntax: 'code',
    isComputed: true,
    isDoubtful: true,
  };
}

export async function slipInPossiblePath(link: Link, context: Context): Promise<Resolution | undefined> {
  const application = await applicationOf(context.facts, context);
  const slip = application && (await slipAfterValue({ ...link, use: 'page' }, application, context));
  const [written] = onlyDifference(segmentsOf(splitUrl(link.url).path), segmentsOf(slip?.nearest ?? '')) ?? [];
  return application && written && !(await isNameOfRoute(written, application, context)) ? slip : undefined;
}

/** The declaration of a route has such a string too, and leaves out what its router is mounted at. */
async function isNameOfRoute(name: string, { table }: Application, context: Context): Promise<boolean> {
  const { projects, tree } = context;
  const lists = await Promise.all((await serversOf(context)).map((server) => projects.routesOf(server, tree)));
  const hasName = (route: Route): boolean =>
    route.segments.includes(name) && !('cause' in route && route.isUnlikeKnown);
  return [table.routes(tree), ...lists].some((routes) => routes.some(hasName));
}
