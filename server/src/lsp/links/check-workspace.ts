import {
  type CancellationToken,
  CancellationTokenSource,
  type ProgressToken,
  WorkDoneProgress,
  type WorkDoneProgressBegin,
  type WorkDoneProgressEnd,
  type WorkDoneProgressReport,
} from 'vscode-languageserver';
import { LinkBatch } from '../../links/batch';
import { UNCHECKED_ADVICE, type UncheckedReason } from '../../links/unchecked';
import { increment, sum } from '../../text/collections';
import { messageOf, UserError } from '../../text/user-error';
import { giveWay } from '../pace';
import type { WorkspaceSummary } from '../protocol';
import { ClosedFindings, type Tally } from './closed-findings';
import type { LinkContext, LinkFeature } from './context';

/** Checks every file on request, and keeps the findings up to date until they are cleared. */
export const checkWorkspace: LinkFeature = (context) => {
  const { server, workspaces, changes } = context;
  const findings = new ClosedFindings(server);
  let following: CancellationTokenSource | undefined;
  // One job at a time, so that older findings never replace newer ones.
  let lastJob: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(job: () => Promise<Result>): Promise<Result> => {
    const result = lastJob.then(job);
    lastJob = result.catch(() => {});
    return result;
  };
  const dropStrays = async (): Promise<void> => {
    findings.keepOnly(new Set((await Promise.all(workspaces.all.map((each) => each.paths()))).flat()));
  };

  server.onRequest('urlscope/checkWorkspace', ({ workDoneToken }, token) => {
    if (workspaces.all.length === 0) throw new UserError('Open a folder first.');
    following?.cancel();
    following = new CancellationTokenSource();
    return inTurn(async () => {
      await dropStrays();
      return summarize(await checkAll(context, findings, workDoneToken, token));
    });
  });

  server.onRequest('urlscope/clearWorkspace', () => {
    following?.cancel();
    following = undefined;
    return inTurn(async () => {
      findings.keepOnly(new Set());
      return null;
    });
  });

  server.documents.onDidOpen(({ document }) => findings.hide(document.path ?? ''));
  changes.onDidChange((change) => {
    const token = following?.token;
    if (!token) return;
    inTurn(async () => {
      await dropStrays();
      for (const workspace of workspaces.all) await findings.follow(workspace, change, token);
    }).catch((error) => token.isCancellationRequested || server.connection.console.error(messageOf(error)));
  });
  return undefined;
};

async function checkAll(
  { server, workspaces }: LinkContext,
  findings: ClosedFindings,
  progressToken: ProgressToken | undefined,
  token: CancellationToken,
): Promise<Tally[]> {
  const send = (value: WorkDoneProgressBegin | WorkDoneProgressReport | WorkDoneProgressEnd): void => {
    if (progressToken !== undefined) void server.connection.sendProgress(WorkDoneProgress.type, progressToken, value);
  };
  const tallies = new Map<string, Tally | undefined>();
  send({ kind: 'begin', title: 'Checking URLs', cancellable: true, percentage: 0 });
  try {
    const jobs = await Promise.all(
      workspaces.all.map(async (workspace) => ({ workspace, paths: await workspace.paths() })),
    );
    const total = sum(jobs, ({ paths }) => paths.length);
    let shown = -1;
    for (const { workspace, paths } of jobs) {
      const batch = new LinkBatch(workspace.links);
      for (const path of paths) {
        await giveWay(token);
        tallies.set(path, await findings.check(workspace, path, (file) => batch.targetsOf(file)));
        const percentage = Math.floor((tallies.size / total) * 100);
        if (percentage > shown) send({ kind: 'report', percentage, message: `${tallies.size} of ${total} files` });
        shown = percentage;
      }
      for (const path of await workspace.links.settle(() => batch.filesToRecheck())) {
        await giveWay(token);
        tallies.set(path, await findings.check(workspace, path, (file) => batch.finalTargetsOf(file)));
      }
    }
  } finally {
    send({ kind: 'end' });
  }
  return [...tallies.values()].flatMap((tally) => tally ?? []);
}

function summarize(tallies: readonly Tally[]): WorkspaceSummary {
  const counts = new Map<string, number>();
  for (const reason of tallies.flatMap(({ unchecked }) => unchecked)) increment(counts, reason);
  return {
    files: tallies.length,
    urls: sum(tallies, ({ urls }) => urls),
    problems: sum(tallies, ({ problems }) => problems),
    unchecked: Array.from(counts, ([reason, count]) => ({
      count,
      advice: UNCHECKED_ADVICE[reason as UncheckedReason],
    })).sort((a, b) => b.count - a.count),
  };
}
