import { Command } from 'commander';
import { addRequestOptions, maxSizeOption } from './web/options';

// Someone who waits for one file has more patience than a check of many links.
const TIMEOUT_SECONDS = 30;

export function fetchCommand(): Command {
  const command = new Command('fetch')
    .description('save or print the exact bytes at a URL')
    .argument('<url>')
    .option('-o, --output <file>', 'save to this file, whole or not at all')
    .addOption(maxSizeOption())
    .action(async (url, flags) => (await import('./web/run-fetch')).runFetch(url, flags));
  return addRequestOptions(command, TIMEOUT_SECONDS);
}
