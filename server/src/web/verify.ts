// Requests the links that have been recorded, and tells a dead host from a dead network.

import { isPrivateHost } from './addresses';
import { forEachByOrigin } from './by-origin';
import { RequestFailure } from './failure';
import type { Need, Prober } from './prober';
import { type RemoteLink, uncheckedTarget } from './remote-links';
import { normalFormOf } from './request-url';
import type { Response } from './response';
import { judge } from './verdict';
import { analyzeDocument, anchorsOf, packAnchors, readDocument } from './web-page';

export interface VerifyOptions {
  /** Throws a `RequestFailure` for an address that must not be requested. */
  readonly admit?: ((url: URL) => Promise<void>) | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The links to one page. */
type Group = [RemoteLink, ...RemoteLink[]];

/** After so many links without a sign of a network, the rest are not tried. */
const ENOUGH_SILENCE = 30;

/** Gives every link its target. Resolves to what the user must be told, once, about the network. */
export async function verifyLinks(
  links: Iterable<RemoteLink>,
  prober: Prober,
  { admit, onProgress }: VerifyOptions = {},
): Promise<string[]> {
  const groups = groupByPage(links);
  const notices = new Set<string>();
  const unreached: Group[] = [];
  const isOffline = async (): Promise<boolean> => !(await prober.client.hasNetwork());
  let done = 0;

  async function verify(group: Group, need: Need): Promise<void> {
    const [{ url }] = group;
    const isPublic = (): boolean => !isPrivateHost(new URL(url).hostname);
    const isHopeless = unreached.length >= ENOUGH_SILENCE && isPublic() && (await isOffline());
    const probe = isHopeless
      ? undefined
      : await prober.probe(url, async (hop) => admit?.(hop).then(() => need) ?? need);
    const failure = probe instanceof RequestFailure ? probe : undefined;
    if (probe) judge(group, probe);
    if (!probe || failure?.kind === 'no-such-host' || (failure?.kind === 'unreachable' && isPublic())) {
      for (const link of group) link.target ??= uncheckedTarget('offline');
      unreached.push(group);
    }
    if (failure?.kind === 'proxy') notices.add(`Links on the web were not checked: ${failure.message}.`);
    onProgress?.(++done, groups.length);
  }

  // Pages that must be read go first: their answers also serve the links that need only a status, but not the reverse.
  for (const isRead of [true, false]) {
    const batch = groups.filter((group) => group.some(({ fragment }) => fragment !== '') === isRead);
    const need = isRead ? { read: readAnchors } : {};
    await forEachByOrigin(
      batch,
      ([{ url }]) => url,
      prober.client.concurrency,
      (group) => verify(group, need),
    );
  }
  if (unreached.length > 0 && (await isOffline())) {
    for (const link of unreached.flat()) link.target = uncheckedTarget('offline');
    notices.add('There seems to be no network, so links on the web were not checked.');
  }
  return [...notices];
}

function groupByPage(links: Iterable<RemoteLink>): Group[] {
  const groups = new Map<string, Group>();
  for (const link of links) {
    const key = normalFormOf(link.url);
    const group = groups.get(key);
    if (group) group.push(link);
    else groups.set(key, [link]);
  }
  return [...groups.values()];
}

async function readAnchors(response: Response): Promise<string | undefined> {
  const page = await readDocument(response, ['html']);
  return page && packAnchors(anchorsOf(page, analyzeDocument(page)));
}
