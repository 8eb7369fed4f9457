import type { Finding } from '../../engine/problem';
import { groupByPattern } from '../../pattern/group';
import { groupBy } from '../../text/collections';
import { withoutFragment } from '../../uri/parse';
import { resolve } from '../../uri/resolve';
import { fileReference } from './file-reference';
import type { Entry } from './report';

/** The findings of one rule whose URLs have one pattern. */
export interface FindingPattern {
  readonly rule: string;
  readonly host: string | undefined;
  readonly route: string;
  readonly findings: readonly Finding[];
}

const LOCAL = 'file:';

/** The largest comes first. */
export function patternsOf(entries: readonly Entry[]): FindingPattern[] {
  const findings = entries.map(({ finding }) => finding);
  return [...groupBy(findings, ({ rule }) => rule)]
    .flatMap(([rule, ofRule]) =>
      groupByPattern(ofRule, addressOf).map(({ host, route, items }) => ({ rule, host, route, findings: items })),
    )
    .sort((a, b) => b.findings.length - a.findings.length);
}

/** Where a link leads, so that `../a.html` here and `a.html` there count as the same. */
function addressOf({ file, url }: Finding): string {
  const address = withoutFragment(resolve(resolve(`${LOCAL}/`, fileReference(file)), url));
  return address.startsWith(LOCAL) ? address.slice(LOCAL.length) : address;
}
