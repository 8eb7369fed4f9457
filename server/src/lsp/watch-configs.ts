import { DidChangeConfigurationNotification, DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import { CONFIG_FILE_NAME } from '../engine/config';
import type { Feature } from './server';

const isConfigFile = ({ uri }: { uri: string }): boolean => uri.endsWith(`/${CONFIG_FILE_NAME}`);

/** Makes a changed setting or config file take effect at once. */
export const watchConfigs: Feature = (server) => {
  const { configs, documents } = server;
  const { didChangeConfiguration, didChangeWatchedFiles } = server.client.capabilities.workspace ?? {};
  if (didChangeConfiguration?.dynamicRegistration) {
    server.register(DidChangeConfigurationNotification.method, { section: 'urlscope' });
  }
  if (didChangeWatchedFiles?.dynamicRegistration) {
    server.register(DidChangeWatchedFilesNotification.method, {
      watchers: [{ globPattern: `**/${CONFIG_FILE_NAME}` }],
    });
  }
  server.onFilesChanged((changes) => changes.some(isConfigFile) && configs.forget());
  // Not every client watches files, and none watches above the workspace.
  documents.onDidSave(({ document }) => isConfigFile(document) && configs.forget());
  return undefined;
};
