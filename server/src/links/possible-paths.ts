// A string that only looks like a path may be a key, a prefix or a file on the disk, so only a slip of the hand shows a fault.
import type { Occurrence } from '../extract/occurrence';
import { withoutExtension } from '../files/paths';
import { type Route, segmentsOf } from '../routes/route';
import { hasSameLetters, onlyDifference } from '../routes/slips';
import { HOLE } from '../text/decoded-text';
import { splitUrl } from './address';
import { slipAfterValue } from './application-clients';
import { type Application, applicationOf, serversOf } from './application-routes';
import type { Link } from './link';
import type { Context } from './project';
import type { Resolution } from './resolution';

const SHORTEST_RARE_WORD = 8;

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
  const names = onlyDifference(segmentsOf(splitUrl(link.url).path), segmentsOf(slip?.nearest ?? ''));
  if (!application || !names || mayBeOtherWord(...names)) return undefined;
  return (await isNameOfRoute(names[0], application, context)) ? undefined : slip;
}

/** As `logos` is beside `logs`. Swapping or doubling a letter seldom makes a word, nor does any slip in a long one. */
function mayBeOtherWord(written: string, meant: string): boolean {
  const undoubled = (name: string): string => name.replace(/(.)\1/g, '$1');
  if (written.toLowerCase() === meant.toLowerCase()) return true;
  const isSwapOrDouble = hasSameLetters(written, meant) || hasSameLetters(undoubled(written), undoubled(meant));
  return !isSwapOrDouble && withoutExtension(written).length < SHORTEST_RARE_WORD;
}

/** The declaration of a route has such a string too, and leaves out what its router is mounted at. */
async function isNameOfRoute(name: string, { table }: Application, context: Context): Promise<boolean> {
  const { projects, tree } = context;
  const lists = await Promise.all((await serversOf(context)).map((server) => projects.routesOf(server, tree)));
  const hasName = (route: Route): boolean =>
    route.segments.includes(name) && !('cause' in route && route.isUnlikeKnown);
  return [table.routes(tree), ...lists].some((routes) => routes.some(hasName));
}
