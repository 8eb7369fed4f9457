// Requests the links that have been recorded, and tells a dead host from a dead network.

import { groupBy } from '../text/collections';
import { isPrivateHost } from './addresses';
import { forEachByOrigin } from './by-origin';
import { RequestFailure } from './failure';
import type { Need, Prober } from './prober';
import { type RemoteLink, uncheckedTarget } from './remote-links';
import type { Response } from './response';
import { judge } from './verdict';
import { analyzeDocument, anchorsOf, packAnchors, readDocument } from './web-page';

export interface VerifyOptions {
  /** Throws a `RequestFailure` for an address that must not be requested. */
  readonly admit?: ((url: URL) => Promise<void>) | undefined;
  /** The anchors of a page that was read earlier in the run, and whose reader kept them. */
  readonly anchorsAt?: ((url: string) => string | undefined) | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The links to one page. */
type Group = [RemoteLink, ...RemoteLink[]];

/** Gives every link its target. Resolves to what the user must be told, once, about the network. */
export async function verifyLinks(
  links: Iterable<RemoteLink>,
  prober: Prober,
  { admit, anchorsAt, onProgress }: VerifyOptions = {},
): Promise<string[]> {
  const groups = [...groupBy(links, ({ url }) => url).values()];
  const notices = new Set<string>();
  const unreached: Group[] = [];
  let done = 0;

  async function verify(group: Group, need: Need): Promise<void> {
    const [{ url }] = group;
    const probe = await prober.probe(url, async (hop) => {
      await admit?.(hop);
      return need;
    });
    judge(group, probe, anchorsAt);
    const failure = probe instanceof RequestFailure ? probe : undefined;
    const isUnreached = failure?.kind === 'unreachable' && !isPrivateHost(new URL(url).hostname);
    if (isUnreached || failure?.kind === 'no-such-host') unreached.push(group);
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
  if (unreached.length > 0 && !(await prober.client.hasNetwork())) {
    for (const link of unreached.flat()) link.target = uncheckedTarget('offline');
    notices.add('There seems to be no network, so links on the web were not checked.');
  }
  return [...notices];
}

async function readAnchors(response: Response): Promise<string | undefined> {
  const page = await readDocument(response, ['html']);
  return page && packAnchors(anchorsOf(page, analyzeDocument(page)));
}
