import { type ExtensionContext, type TextDocument, Uri, ViewColumn, window, workspace } from 'vscode';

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
    const isInReport = isReport(window.activeTextEditor?.document);
    await window.showTextDocument(uri, { viewColumn: isInReport ? ViewColumn.Active : ViewColumn.Beside });
  }
}

export function isReport(document: TextDocument | undefined): boolean {
  return document?.uri.scheme === SCHEME;
}
