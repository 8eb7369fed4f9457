import { type Connection, type ServerCapabilities, TextDocumentSyncKind } from 'vscode-languageserver';
import { displayName, version } from '../../../package.json';
import { Documents } from './documents';
import type { Host } from './host';
import { type Feature, Server } from './server';

export function startServer(connection: Connection, host: Host, features: readonly Feature[]): void {
  const documents = new Documents(connection);
  connection.onInitialize((params) => {
    const server = new Server(connection, host, params, documents);
    const capabilities: ServerCapabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    };
    for (const feature of features) {
      const added = feature(server);
      Object.assign(capabilities, added, { workspace: { ...capabilities.workspace, ...added?.workspace } });
    }
    return { capabilities, serverInfo: { name: displayName, version } };
  });
  connection.listen();
}
