import { type TextDocument, Uri, window, workspace } from 'vscode';
import type { Feature } from './extension';
import { unlessCancelled, withProgress } from './progress';
import { isReport } from './reports';

type Scope = TextDocument | 'workspace';

/** Reports the routes behind the URLs of a file or the workspace. Its argument is a file's URI, or `'workspace'`. */
export const findPatterns: Feature = (extension) => {
  extension.command('findPatterns', async (given?: Uri | 'workspace') => {
    const scope = given instanceof Uri ? await workspace.openTextDocument(given) : (given ?? (await askForScope()));
    if (!scope) return;
    const params = scope === 'workspace' ? {} : { document: extension.referenceTo(scope) };
    const report = await withProgress(extension.client, 'Finding URL patterns', (token) =>
      unlessCancelled(token, extension.request('urlscope/findPatterns', params, token)),
    );
    if (report !== undefined) await extension.reports.show('URL patterns', report);
  });
};

/** Asks only if there is both a file and a folder. */
async function askForScope(): Promise<Scope | undefined> {
  const document = window.activeTextEditor?.document;
  if (!document || isReport(document)) return 'workspace';
  if (!workspace.workspaceFolders?.length) return document;
  const choices: { label: string; scope: Scope }[] = [
    { label: 'This file', scope: document },
    { label: 'The workspace', scope: 'workspace' },
  ];
  return (await window.showQuickPick(choices, { title: 'Find URL patterns in' }))?.scope;
}
