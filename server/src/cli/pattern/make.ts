import { Command } from 'commander';
import { parseMakeConfig } from '../../pattern/config';
import { PatternMaker, type PatternMakerOptions, type PatternRecord } from '../../pattern/maker';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import { UserError } from '../../text/user-error';
import { print, toJson } from '../output';
import { log } from './log';
import { anyCaseOption, type InputOptions, queryOptions, withInputOptions } from './options';
import { readText, readUrls } from './read-urls';
import { drawTree } from './tree';

const FORMATTERS = {
  JSON: (records: PatternRecord[]): string[] => records.map(toJson),
  ETE: (records: PatternRecord[]): string[] => Array.from(drawTree(records), printable),
  TABLE: table,
};

interface MakeOptions extends InputOptions {
  config?: string[];
  formatter: keyof typeof FORMATTERS;
  byHost?: boolean;
}

export function makeCommand(name: string): Command {
  return withInputOptions(new Command(name).description('learn the patterns behind a list of URLs'))
    .option('-c, --config <file...>', 'INI files with min_cluster_num and dump_isolate_pattern under [make]')
    .addOption(
      anyCaseOption('-F, --formatter <format>', 'JSON Lines, a tree, or a table of routes', Object.keys(FORMATTERS)),
    )
    .option('--by-host', "learn each host's patterns by themselves")
    .action(make);
}

async function make(files: string[], options: MakeOptions): Promise<void> {
  const settings: PatternMakerOptions = { ...queryOptions(options), byHost: options.byHost };
  for (const file of options.config ?? []) {
    const config = parseMakeConfig(await readText(file), file);
    for (const warning of config.warnings) log('WARN', options.loglevel, warning);
    Object.assign(settings, config.options);
  }
  const maker = new PatternMaker(settings);
  let records: PatternRecord[] = [];
  const { good, bad } = await readUrls(files, options, {
    take: (url) => maker.load(url),
    finish() {
      records = maker.process();
    },
    showsProgress: true,
  });
  if (good === 0 && bad > 0) throw new UserError('No line of the input holds a URL.');
  await print(FORMATTERS[options.formatter](records).map((line) => `${line}\n`));
  log('INFO', options.loglevel, `${counted(records.length, 'pattern')} from ${counted(good, 'URL')}`);
}

function table(records: PatternRecord[]): string[] {
  const rows = records.map(({ cnt, hits, host = '', route }) => [String(cnt), String(hits), printable(host + route)]);
  const width = rows.reduce((widest, [, hits = '']) => Math.max(widest, hits.length), 4);
  return [['URLs', 'Hits', 'Route'], ...rows].map(
    ([urls = '', hits = '', route]) => `${urls.padStart(width)}  ${hits.padStart(width)}  ${route}`,
  );
}
