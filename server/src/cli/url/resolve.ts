import { Command } from 'commander';
import { resolve } from '../../uri/resolve';
import { asLine, printEach } from './each-input';

export const resolveCommand = new Command('resolve')
  .description('print the absolute URL that each reference names')
  .argument('<base>', 'the absolute URL that the references start from')
  .argument('[reference...]', 'default: each line of standard input')
  .action((base: string, references: string[]) => {
    // A bad base is refused before any input is awaited.
    resolve(base, '');
    return printEach(references, (line) => asLine(resolve(base.trim(), line.trim())));
  });
