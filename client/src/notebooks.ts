import { window } from 'vscode';
import type { Feature } from './extension';

/** The language client asks for a cell's diagnostics only if its notebook is already in view when it opens. */
export const notebooks: Feature = ({ context, client }) => {
  const pullCells = window.onDidChangeVisibleNotebookEditors((editors) => {
    const cell = editors.flatMap(({ notebook }) => notebook.getCells())[0];
    const provider = cell && client.getFeature('textDocument/diagnostic').getProvider(cell.document);
    provider?.onDidChangeDiagnosticsEmitter.fire();
  });
  context.subscriptions.push(pullCells);
};
