import { createRequire } from 'node:module';
import { Command, Option } from 'commander';

export const lspCommand = new Command('lsp')
  .description('run the language server, for any editor')
  .option('--stdio', 'speak on standard input and output, which is also the default')
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  // The server has a bundle of its own, so that the other commands start without it.
  .action(() => void createRequire(__filename)('./server.js'));
