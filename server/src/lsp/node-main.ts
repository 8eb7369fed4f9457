import { createConnection } from 'vscode-languageserver/node';
import { FEATURES } from './features';
import { nodeHost } from './node-host';
import { online } from './online/feature';
import { startServer } from './start';

startServer(createConnection(process.stdin, process.stdout), nodeHost, [...FEATURES, online]);
