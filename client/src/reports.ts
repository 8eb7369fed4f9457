import { type ExtensionContext, Uri, ViewColumn, window, workspace } from 'vscode';

const SCHEME = 'urlscope';

/** Read-only documents to read, fold, search and copy from. */
export class Reports {
  private readonly texts = new Map<string, string>();
  private count = 0;

  constructor({ subscriptions }: ExtensionContext) {
    subscriptions.push(
      workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: (uri) => this.texts.get(uri.toString()) ?? '',
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.texts.delete(uri.toString())),
    );
  }

  /** Opens text beside the editor. An extension in the title chooses the language. */
  async show(title: string, text: string): Promise<void> {
    const uri = Uri.from({ scheme: SCHEME, path: title, query: String(++this.count) });
    this.texts.set(uri.toString(), text);
    const isInReport = window.activeTextEditor?.document.uri.scheme === SCHEME;
    await window.showTextDocument(uri, { viewColumn: isInReport ? ViewColumn.Active : ViewColumn.Beside });
  }
}
