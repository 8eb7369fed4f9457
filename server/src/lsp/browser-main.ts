// The server in a browser's worker. It has no files of its own, so the client reads them for it.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { FEATURES } from './features';
import { startServer } from './start';

startServer(createConnection(new BrowserMessageReader(globalThis), new BrowserMessageWriter(globalThis)), {}, FEATURES);
