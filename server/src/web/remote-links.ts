// The links on the web that documents hold. A first check records them, `verifyLinks` gives each its target, and a
// second check reports on those. Nothing here loads the network.

import type { Analysis } from '../engine/analyze';
import type { Occurrence } from '../extract/occurrence';
import { needsAnchor } from '../links/fragments';
import type { Target, Targets } from '../rules/targets';
import { detach } from '../text/detach';
import { withoutFragment } from '../uri/parse';
import { addressOf, baseOf } from './link-address';
import { normalFormOf } from './request-url';
import type { RemoteReason } from './unchecked';

/** All the links to one page and one anchor in it. */
export interface RemoteLink {
  /** Its place in `RemoteLinks.all`. */
  readonly id: number;
  /** The first spelling of the address that was met, without a fragment. */
  readonly url: string;
  /** Empty unless it needs an anchor. */
  readonly fragment: string;
  /** Known once it has been verified. */
  target: Target | undefined;
}

export class RemoteLinks {
  readonly all: RemoteLink[] = [];
  private readonly byKey = new Map<string, RemoteLink>();

  /** Records each link that it is asked about, and knows those that have been verified. */
  targetsOf(analysis: Analysis, onLink?: (link: RemoteLink) => void): Targets {
    return targetsOnTheWeb(analysis, (address, occurrence) => {
      const link = this.record(address, occurrence);
      onLink?.(link);
      return link.target;
    });
  }

  /** Records nothing, so that a URL which is being typed leaves no trace. */
  knownTargetsOf(analysis: Analysis): Targets {
    return targetsOnTheWeb(
      analysis,
      (address, occurrence) => this.find(withoutFragment(address.href), anchorWanted(address, occurrence))?.target,
    );
  }

  /** What a server has answered for the same link. */
  answerFor({ url, fragment }: RemoteLink): Target | undefined {
    const target = this.find(url, fragment)?.target;
    return target?.remote && target;
  }

  record(address: URL, occurrence: Occurrence): RemoteLink {
    const url = withoutFragment(address.href);
    const fragment = anchorWanted(address, occurrence);
    const key = normalFormOf(url);
    const page = this.byKey.get(key) ?? this.add(key, url, '');
    if (fragment === '') return page;
    const anchorKey = keyOfAnchor(page, fragment);
    return this.byKey.get(anchorKey) ?? this.add(detach(anchorKey), page.url, fragment);
  }

  private find(url: string, fragment: string): RemoteLink | undefined {
    const page = this.byKey.get(normalFormOf(url));
    return page && fragment ? this.byKey.get(keyOfAnchor(page, fragment)) : page;
  }

  private add(key: string, url: string, fragment: string): RemoteLink {
    const link = { id: this.all.length, url, fragment: detach(fragment), target: undefined };
    this.all.push(link);
    this.byKey.set(key, link);
    return link;
  }
}

/** `pageUrl` is the address of a document that is itself on the web. */
export function targetsOnTheWeb(
  analysis: Analysis,
  lookUp: (address: URL, occurrence: Occurrence) => Target | undefined,
  pageUrl?: string,
): Targets {
  const base = baseOf(analysis, pageUrl);
  return {
    lookUp(occurrence) {
      const address = addressOf(occurrence, analysis, base);
      return address instanceof URL ? lookUp(address, occurrence) : address && uncheckedTarget(address);
    },
  };
}

/** A large site has several of these for each page, so they do not repeat its URL. */
function keyOfAnchor(page: RemoteLink, fragment: string): string {
  return `${page.id}#${fragment}`;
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
