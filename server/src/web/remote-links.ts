// The links on the web that documents hold. A first check records them, `verifyLinks` gives each its target, and a
// second check reports on those. Nothing here loads the network.
import type { Analysis } from '../engine/analyze';
import type { Occurrence } from '../extract/occurrence';
import { needsAnchor } from '../links/fragments';
import type { Target, Targets } from '../rules/targets';
import { normalize } from '../uri/normalize';
import { addressOf, baseOf } from './link-address';
import { withoutFragment } from './request-url';
import type { RemoteReason } from './unchecked';

/** All the links to one page and one anchor in it. */
export interface RemoteLink {
  /** Its place in `RemoteLinks.all`. */
  readonly id: number;
  /** The first spelling of the address that was met, without a fragment. */
  readonly url: string;
  /** Empty unless it needs an anchor. */
  readonly fragment: string;
  /** Absent until it has been verified. */
  target?: Target;
}

export class RemoteLinks {
  readonly all: RemoteLink[] = [];
  private readonly byKey = new Map<string, RemoteLink>();

  /** Records each link that it is asked about, and knows those that have been verified. */
  targetsOf(analysis: Analysis, onLink?: (link: RemoteLink) => void): Targets {
    const base = baseOf(analysis);
    return {
      lookUp: (occurrence) => {
        const address = addressOf(occurrence, analysis, base);
        if (!(address instanceof URL)) return address && uncheckedTarget(address);
        const link = this.record(address, occurrence);
        onLink?.(link);
        return link.target;
      },
    };
  }

  record(address: URL, occurrence: Occurrence): RemoteLink {
    const url = withoutFragment(address.href);
    const fragment = anchorWanted(address, occurrence);
    const key = fragment ? `${normalize(url)}#${fragment}` : normalize(url);
    let link = this.byKey.get(key);
    if (!link) {
      link = { id: this.all.length, url, fragment };
      this.all.push(link);
      this.byKey.set(key, link);
    }
    return link;
  }
}

export function anchorWanted({ hash }: URL, { use }: Occurrence): string {
  return hash !== '' && use !== 'resource' && needsAnchor(hash.slice(1)) ? hash.slice(1) : '';
}

export function uncheckedTarget(reason: RemoteReason): Target {
  return { key: '', unchecked: reason };
}

/** Whether a rule has something to say about it. */
export function isFaulty({ remote, missingFragment }: Target): boolean {
  return missingFragment !== undefined || (remote !== undefined && (remote.state !== 'alive' || !!remote.movedTo));
}
