import { DidChangeConfigurationNotification, DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import { CONFIG_FILE_NAME } from '../engine/config';
import type { Feature } from './server';

const isConfigFile = ({ uri }: { uri: string }): boolean => uri.endsWith(`/${CONFIG_FILE_NAME}`);

/** Makes a changed setting or config file take effect at once. */
export const watchConfigs: Feature = (server) => {
  const { connection, configs, documents } = server;
  server.onInitialized(() => {
    const { didChangeConfiguration, didChangeWatchedFiles } = server.client.capabilities.workspace ?? {};
    // The library logs a registration that the client refuses.
    const carryOn = (): void => {};
    if (didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type, { section: 'urlscope' }).catch(carryOn);
    }
    if (didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: `**/${CONFIG_FILE_NAME}` }];
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(carryOn);
    }
  });
  server.onFilesChanged((changes) => changes.some(isConfigFile) && configs.forget());
  // Not every client watches files, and none watches above the workspace.
  documents.onDidSave(({ document }) => isConfigFile(document) && configs.forget());
  return undefined;
};
