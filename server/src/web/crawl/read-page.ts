import type { Analysis } from '../../engine/analyze';
import type { Config } from '../../engine/config';
import { isIgnoredUrl } from '../../engine/ignore-patterns';
import type { Occurrence } from '../../extract/occurrence';
import type { Target, Targets } from '../../rules/targets';
import { withoutFragment } from '../../uri/parse';
import { anchorWanted, type RemoteLink, type RemoteLinks, targetsOnTheWeb } from '../remote-links';
import { normalFormOf } from '../request-url';
import { withFragment } from '../verdict';
import { analyzeDocument, anchorsOf, type WebDocument } from '../web-page';

export interface ReadPage {
  readonly analysis: Analysis;
  readonly anchors: ReadonlySet<string> | undefined;
  /** Links into the page itself are settled at once, and the others are recorded. */
  readonly targets: Targets;
}

export function readPage(
  document: WebDocument,
  links: RemoteLinks,
  config: Config,
  onLink?: (link: RemoteLink, occurrence: Occurrence) => void,
): ReadPage {
  const analysis = analyzeDocument(document);
  const anchors = anchorsOf(document, analysis);
  const own = { key: normalFormOf(document.url) };

  function lookUp(address: URL, occurrence: Occurrence): Target | undefined {
    const { href } = address;
    if (isIgnoredUrl(config, href)) return undefined;
    if (withoutFragment(href) === document.url) return withFragment(own, anchorWanted(address, occurrence), anchors);
    const link = links.record(address, occurrence);
    onLink?.(link, occurrence);
    return link.target;
  }

  return { analysis, anchors, targets: targetsOnTheWeb(analysis, lookUp, document.url) };
}
