import type { Analysis } from '../../engine/analyze';
import type { Config } from '../../engine/config';
import { isIgnoredUrl } from '../../engine/ignore-patterns';
import type { Occurrence } from '../../extract/occurrence';
import type { Target, Targets } from '../../rules/targets';
import { normalize } from '../../uri/normalize';
import { addressOf, baseOf } from '../link-address';
import { anchorWanted, type RemoteLink, type RemoteLinks, uncheckedTarget } from '../remote-links';
import { withoutFragment } from '../request-url';
import { withFragment } from '../verdict';
import { anchorsOf, type WebDocument } from '../web-page';

/** Looks up the links of a crawled page. Those into the page itself are settled at once, and the others are recorded. */
export class PageTargets implements Targets {
  readonly anchors: ReadonlySet<string> | undefined;
  private readonly base: string | undefined;
  private readonly own: Target;

  constructor(
    private readonly document: WebDocument,
    private readonly analysis: Analysis,
    private readonly links: RemoteLinks,
    private readonly config: Config,
    private readonly onLink?: (link: RemoteLink, occurrence: Occurrence) => void,
  ) {
    this.anchors = anchorsOf(document, analysis);
    this.base = baseOf(analysis, document.url);
    this.own = { key: normalize(document.url) };
  }

  lookUp(occurrence: Occurrence): Target | undefined {
    const address = addressOf(occurrence, this.analysis, this.base);
    if (!(address instanceof URL)) return address && uncheckedTarget(address);
    const { href } = address;
    if (isIgnoredUrl(this.config, href)) return undefined;
    if (withoutFragment(href) === this.document.url) {
      return withFragment(this.own, anchorWanted(address, occurrence), this.anchors);
    }
    const link = this.links.record(address, occurrence);
    this.onLink?.(link, occurrence);
    return link.target;
  }
}
