import type { CancellationToken } from 'vscode-languageserver';
import { check } from '../../engine/check';
import { isExcluded } from '../../engine/ignore-patterns';
import type { Target, Targets } from '../../rules/targets';
import { counted } from '../../text/counted';
import { RemoteLinks } from '../../web/remote-links';
import { verifyLinks } from '../../web/verify';
import type { TargetSource } from '../checker';
import type { OpenDocument } from '../documents';
import type { NetworkParams, OnlineSummary } from '../protocol';
import type { Server } from '../server';
import { UncheckedTally } from './summary';
import { withProber } from './with-prober';

interface Subject {
  readonly document: OpenDocument;
  /** A link that one of these can look up is not requested. */
  readonly others: readonly TargetSource[];
  /** The answers in it are not asked for again. */
  readonly earlier: RemoteLinks | undefined;
}

export async function checkOnline(
  server: Server,
  { document, others, earlier }: Subject,
  params: NetworkParams,
  token: CancellationToken,
): Promise<{ links: RemoteLinks; summary: OnlineSummary }> {
  const { analysis, uri, path } = document;
  const { config } = await server.configs.of(uri);
  const links = new RemoteLinks();
  if (path !== undefined && isExcluded(config, path)) {
    return { links, summary: { text: 'The config excludes this file.', notices: [] } };
  }
  const local = await Promise.all(others.map((source) => source(document, analysis, config)));
  const remote = links.targetsOf(analysis, (link) => {
    link.target ??= earlier?.answerFor(link);
  });
  const met: Target[] = [];
  const targets: Targets = {
    lookUp(occurrence) {
      const isLocal = local.some((each) => isSettled(each?.lookUp(occurrence)));
      const target = isLocal ? undefined : remote.lookUp(occurrence);
      if (target) met.push(target);
      return target;
    },
  };
  check(analysis, config, targets);
  const waiting = links.all.filter(({ target }) => !target);
  const notices = await withProber(server, params, token, (prober, onProgress) =>
    verifyLinks(waiting, prober, { onProgress }),
  );
  met.length = 0;
  check(analysis, config, targets);
  return { links, summary: { text: summaryOf(met), notices } };
}

function isSettled(target: Target | undefined): boolean {
  return target !== undefined && target.unchecked === undefined;
}

function summaryOf(targets: readonly Target[]): string {
  if (targets.length === 0) return 'This file has no links on the web.';
  const answered = targets.filter(isSettled);
  const counts = {
    dead: answered.filter(({ remote }) => remote?.state === 'dead').length,
    'with a missing fragment': answered.filter(({ missingFragment }) => missingFragment).length,
    moved: answered.filter(({ remote }) => remote?.movedTo).length,
    unverified: answered.filter(({ remote }) => remote?.state === 'unverified').length,
  };
  const faults = Object.entries(counts).flatMap(([fault, count]) => (count > 0 ? `${count} ${fault}` : []));
  const tally = new UncheckedTally();
  tally.add(targets);
  const result = `Checked ${counted(answered.length, 'link')} online: ${faults.join(', ') || 'no problems'}.`;
  return [...(answered.length > 0 ? [result] : []), ...tally.sentences].join(' ');
}
