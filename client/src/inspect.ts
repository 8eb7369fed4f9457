import { env, window } from 'vscode';
import type { Subjects } from '../../server/src/lsp/protocol';
import type { Extension, Feature } from './extension';

const NO_URL = 'Select a URL, put the cursor in one, or copy one to the clipboard.';
const VERDICTS: Record<string, string> = {
  identical: 'The URLs are identical.',
  equivalent: 'The URLs are equivalent: they are spelt differently, and have the same normal form.',
};

/** The commands that take URLs apart. Each also takes its URLs as arguments. */
export const inspect: Feature = (extension) => {
  extension.command('inspectUrl', async (...args: unknown[]) => {
    const tree =
      (await extension.request('urlscope/inspect', subjectsOf(extension, args))) ||
      (await extension.request('urlscope/inspect', { texts: [await env.clipboard.readText()] }));
    if (!tree) throw new Error(NO_URL);
    await extension.reports.show('Inspect URL', tree);
  });

  extension.command('copyComponentsAsJson', async (...args: unknown[]) => {
    const descriptions = await extension.request('urlscope/describe', subjectsOf(extension, args));
    if (descriptions.length === 0) throw new Error('Select a URL, or put the cursor in one.');
    await env.clipboard.writeText(JSON.stringify(descriptions.length === 1 ? descriptions[0] : descriptions, null, 2));
    window.setStatusBarMessage('URLScope: components copied', 4000);
  });

  extension.command('compareUrls', async (...args: unknown[]) => {
    const { selections, texts = [] } = subjectsOf(extension, args);
    let comparison = await extension.request('urlscope/compare', { selections, texts });
    while (!comparison) {
      const count = (await extension.request('urlscope/describe', { selections, texts })).length;
      const typed = await askForUrl(count === 0 ? 'The first URL' : 'The URL to compare it with');
      if (!typed) return undefined;
      texts.push(typed);
      comparison = await extension.request('urlscope/compare', { selections, texts });
    }
    const message = VERDICTS[comparison.verdict];
    if (message) void window.showInformationMessage(message);
    else await extension.reports.show('Compare URLs', comparison.text);
    return comparison.verdict;
  });
};

/** A menu passes the document's URI, which is no subject. */
function subjectsOf(extension: Extension, args: unknown[]): Subjects {
  const texts = args.filter((arg) => typeof arg === 'string');
  const editor = window.activeTextEditor;
  return texts.length > 0 || !editor ? { texts } : { selections: extension.selectionsOf(editor) };
}

function askForUrl(prompt: string): Thenable<string | undefined> {
  // It stays open while the user fetches the URL from another window.
  return window.showInputBox({ title: 'Compare URLs', prompt, ignoreFocusOut: true });
}
