import { type Command, InvalidArgumentError, Option } from 'commander';
import type { QueryOptions } from '../../pattern/address';
import { LOG_LEVELS, type LogLevel } from './log';

export interface InputOptions {
  file?: string[];
  loglevel: LogLevel;
  ignoreQuery?: boolean;
  dropParam?: string[];
}

/** What `make` and `match` both take. */
export function withInputOptions(command: Command): Command {
  return command
    .argument('[file...]', 'the same as --file')
    .option(
      '-f, --file <file...>',
      'lists of URLs, access logs, sitemaps or JSON, gzipped or not (default: standard input)',
    )
    .addOption(anyCaseOption('-L, --loglevel <level>', 'what to tell on standard error', LOG_LEVELS))
    .option('--ignore-query', 'leave out the query of each URL')
    .option('--drop-param <name>', "leave out these query parameters, such as 'utm_*,ref'; repeatable", addNames);
}

/** An option whose first choice is its default. */
export function anyCaseOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description)
    .choices(choices)
    .default(choices[0])
    .argParser((value) => {
      if (choices.includes(value.toUpperCase())) return value.toUpperCase();
      throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
    });
}

export function queryOptions({ ignoreQuery, dropParam }: InputOptions): QueryOptions {
  return { ignoreQuery, dropParams: dropParam };
}

function addNames(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(/[\s,]+/).filter(Boolean)];
}
