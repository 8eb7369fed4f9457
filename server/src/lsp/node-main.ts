import v8 from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { FEATURES } from './features';
import { nodeHost } from './node-host';
import { online } from './online/feature';
import { startServer } from './start';

// Left alone, V8 lets garbage grow to several times the live data, and the server runs for as long as the editor.
v8.setFlagsFromString('--heap-growing-percent=20');

startServer(createConnection(process.stdin, process.stdout), nodeHost, [...FEATURES, online]);
