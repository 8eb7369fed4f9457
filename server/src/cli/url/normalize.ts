import { Command, Option } from 'commander';
import { toIri, toPartialIri, toUri } from '../../uri/iri';
import { normalize } from '../../uri/normalize';
import { asLine, printEach } from './each-input';

const FORMS = { uri: toUri, iri: toIri, 'partial-iri': toPartialIri };

export const normalizeCommand = new Command('normalize')
  .description('print the normal form of each URL')
  .argument('[url...]', 'default: each line of standard input')
  .addOption(new Option('--to <form>', 'also convert it').choices(Object.keys(FORMS)))
  .action((urls: string[], { to }: { to?: keyof typeof FORMS }) =>
    printEach(urls, (line) => asLine(normalize(to ? FORMS[to](line) : line.trim()))),
  );
