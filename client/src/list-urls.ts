import { Selection, TextEditorRevealType, window } from 'vscode';
import { counted } from './counted';
import { activeEditor, type Feature } from './extension';

/** A list of the file's URLs to filter and jump to. */
export const listUrls: Feature = (extension) => {
  extension.command('listUrlsInFile', async () => {
    const editor = activeEditor();
    const urls = await extension.request('urlscope/listUrls', extension.referenceTo(editor.document));
    if (urls.length === 0) {
      void window.showInformationMessage('This file has no URLs.');
      return;
    }
    const items = urls.map(({ url, range, role, rules }) => ({
      // Unescaped, `$(name)` would be drawn as an icon.
      label: url.replaceAll('$(', '\\$('),
      description: [`line ${range.start.line + 1}`, role, ...rules].join(' · '),
      range: extension.client.protocol2CodeConverter.asRange(range),
    }));
    const title = `${counted(urls.length, 'URL')} in this file`;
    const chosen = await window.showQuickPick(items, { title, matchOnDescription: true });
    if (!chosen) return;
    editor.selection = new Selection(chosen.range.start, chosen.range.end);
    editor.revealRange(chosen.range, TextEditorRevealType.InCenterIfOutsideViewport);
  });
};
