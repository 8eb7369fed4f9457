import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import type { InitializationOptions } from '../../server/src/lsp/protocol';
import { Extension, type Feature } from './extension';
import { builtInLanguages } from './links/navigation';

/** Where documents are edited. Read-only copies, such as Git's, are left out. */
const SCHEMES = ['file', 'untitled', 'vscode-notebook-cell', 'vscode-userdata', 'vscode-vfs'];

type ClientFactory = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

let client: BaseLanguageClient | undefined;

export async function activateWith(
  context: ExtensionContext,
  features: readonly Feature[],
  createClient: ClientFactory,
): Promise<void> {
  const schemes = new Set([...SCHEMES, ...(workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme)]);
  const initializationOptions: InitializationOptions = {
    rulePages: Uri.joinPath(context.extensionUri, 'docs/rules').toString(),
    readsFiles: true,
    builtInLanguages: builtInLanguages(),
  };
  const documentSelector = [...schemes].map((scheme) => ({ scheme }));
  client = createClient('urlscope', 'URLScope', { documentSelector, initializationOptions });
  const extension = new Extension(context, client, documentSelector);
  for (const feature of features) feature(extension);
  await client.start();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
