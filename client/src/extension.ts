import {
  type CancellationToken,
  commands,
  type DocumentSelector,
  type ExtensionContext,
  languages,
  type TextDocument,
  type TextEditor,
  window,
} from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { ClientRequests, DocumentReference, Requests, Selections } from '../../server/src/lsp/protocol';
import { Reports } from './reports';

/** Registers commands and views, before the server starts. */
export type Feature = (extension: Extension) => void;

/** What the features share. */
export class Extension {
  readonly reports: Reports;
  readonly commandNames = new Set<string>();

  constructor(
    readonly context: ExtensionContext,
    readonly client: BaseLanguageClient,
    private readonly followed: DocumentSelector,
  ) {
    this.reports = new Reports(context);
  }

  /** Registers `urlscope.NAME`. Whatever it throws is shown as a message. */
  command<Args extends unknown[]>(name: string, run: (...args: Args) => unknown): void {
    const guarded = async (...args: Args): Promise<unknown> => {
      try {
        return await run(...args);
      } catch (error) {
        void window.showWarningMessage(asPlainText(error instanceof Error ? error.message : String(error)));
        return undefined;
      }
    };
    this.commandNames.add(name);
    this.context.subscriptions.push(commands.registerCommand(`urlscope.${name}`, guarded));
  }

  request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
    token?: CancellationToken,
  ): Promise<Requests[Method]['result']> {
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  /** Answers a request of the server. */
  answer<Method extends keyof ClientRequests>(
    method: Method,
    handle: (params: ClientRequests[Method]['params']) => Promise<ClientRequests[Method]['result']>,
  ): void {
    this.context.subscriptions.push(this.client.onRequest<unknown, void>(method, handle));
  }

  referenceTo(document: TextDocument): DocumentReference {
    const uri = this.client.code2ProtocolConverter.asUri(document.uri);
    if (languages.match(this.followed, document) > 0) return { uri };
    return { uri, content: { languageId: document.languageId, text: document.getText() } };
  }

  selectionsOf({ document, selections }: TextEditor): Selections {
    const ranges = selections.map((selection) => this.client.code2ProtocolConverter.asRange(selection));
    return { document: this.referenceTo(document), ranges };
  }
}

export function activeEditor(): TextEditor {
  if (!window.activeTextEditor) throw new Error('Open a file first.');
  return window.activeTextEditor;
}

/** Notifications make links of `[text](target)`. */
export function asPlainText(message: string): string {
  return message.replaceAll('](', '] (');
}
