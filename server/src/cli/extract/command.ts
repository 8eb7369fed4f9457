import { Command, Option } from 'commander';
import { addInputOptions } from '../input/flags';
import { addRequestOptions } from '../web/options';
import { runExtract } from './run-extract';

export const extractCommand = new Command('extract')
  .summary('list the URLs in files or web pages')
  .description('Lists the URLs in files, one a line, in source order, with the escapes of their language resolved.')
  .argument('[path|url...]', 'files, folders, globs and web pages, or - for standard input (default: .)')
  .addOption(new Option('--hosts', 'list the distinct hosts').conflicts('strings'))
  .option('--strings', 'list every quoted string')
  .addOption(new Option('--format <format>', 'json adds where each stands').choices(['text', 'json']).default('text'))
  .option('--show-passwords', 'print passwords as they are written')
  .action(runExtract);

addRequestOptions(addInputOptions(extractCommand));
