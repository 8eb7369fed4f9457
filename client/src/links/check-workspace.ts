import { commands, ProgressLocation, window } from 'vscode';
import { WorkDoneProgress } from 'vscode-languageclient';
import type { WorkspaceSummary } from '../../../server/src/lsp/protocol';
import type { Extension, Feature } from '../extension';

let runs = 0;

export const checkWorkspace: Feature = (extension) => {
  extension.command('checkWorkspace', async () => {
    const summary = await checkWithProgress(extension);
    if (summary) void showSummary(extension, summary);
    return summary;
  });
  extension.command('clearWorkspaceFindings', () => extension.request('urlscope/clearWorkspace', {}));
};

/** Gives nothing if it is cancelled. */
function checkWithProgress(extension: Extension): Thenable<WorkspaceSummary | undefined> {
  const options = { location: ProgressLocation.Notification, title: 'Checking URLs', cancellable: true };
  return window.withProgress(options, async (progress, token) => {
    const workDoneToken = `urlscope-check-${++runs}`;
    let shown = 0;
    const listener = extension.client.onProgress(WorkDoneProgress.type, workDoneToken, (value) => {
      if (value.kind !== 'report') return;
      const { message, percentage = shown } = value;
      progress.report({ message, increment: percentage - shown });
      shown = percentage;
    });
    try {
      return await extension.request('urlscope/checkWorkspace', { workDoneToken }, token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    } finally {
      listener.dispose();
    }
  });
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

async function showSummary(
  extension: Extension,
  { files, urls, problems, unchecked }: WorkspaceSummary,
): Promise<void> {
  if (problems > 0) await commands.executeCommand('workbench.panel.markers.view.focus');
  const total = unchecked.reduce((sum, { count }) => sum + count, 0);
  const result = `${problems === 0 ? 'No problems' : counted(problems, 'problem')} in ${counted(urls, 'URL')} in ${counted(files, 'file')}.`;
  const rest = `${counted(total, 'link')} could not be checked`;
  if (total === 0) {
    await window.showInformationMessage(result);
  } else if (await window.showInformationMessage(`${result} ${rest}.`, 'Show Why')) {
    const reasons = unchecked.map(({ count, advice }) => `  ${count.toLocaleString('en')} ${advice}\n`);
    await extension.reports.show('Unchecked links', `${rest}:\n${reasons.join('')}`);
  }
}
