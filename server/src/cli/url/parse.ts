import { Command, Option } from 'commander';
import { explanationAsText } from '../../engine/explain/as-text';
import { explain } from '../../engine/explain/explain';
import { describe } from '../../uri/describe';
import { toJson } from '../output';
import { printEach } from './each-input';

export const parseCommand = new Command('parse')
  .description('show the parts of each URL, with nested URLs decoded')
  .argument('[url...]', 'default: each line of standard input')
  .addOption(
    new Option('--format <format>', 'a tree, or one JSON object a line').choices(['text', 'json']).default('text'),
  )
  .action((urls: string[], { format }: { format: string }) =>
    printEach(urls, (line) => {
      const url = line.trim();
      if (url === '') return '';
      return format === 'json' ? `${toJson(describe(url))}\n` : explanationAsText(explain(url));
    }),
  );
