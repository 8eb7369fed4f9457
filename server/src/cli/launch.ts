// The `urlscope` bin. An editor waits for the language server, which therefore starts without the commands' bundle.
import { createRequire } from 'node:module';

const isServer = /^lsp(?: --stdio)?$/.test(process.argv.slice(2).join(' '));
createRequire(__filename)(isServer ? './server.js' : './commands.js');
