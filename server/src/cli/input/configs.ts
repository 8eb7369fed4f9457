import fs from 'node:fs';
import type { Config } from '../../engine/config';
import { ConfigFinder } from '../../engine/config-finder';
import { parseConfig } from '../../engine/parse-config';
import { causeOf } from '../../node/file-error';
import { corePath } from '../../node/paths';
import { decodeFile } from '../../node/read-source';
import { UserError } from '../../text/user-error';

/** Gives the config for the file at a core path. */
export type Configs = (file: string) => Promise<Config>;

/** The one that the user has named, or else the nearest to each file. A faulty one is a `UserError`. */
export function configsFrom(named: string | undefined): Configs {
  if (named !== undefined) {
    const config = parseConfig(readConfigFile(named), corePath(named));
    return async () => config;
  }
  const finder = new ConfigFinder(async (file) => (fs.existsSync(file) ? readConfigFile(file) : undefined));
  return (file) => finder.forFile(file);
}

function readConfigFile(file: string): string {
  try {
    return decodeFile(fs.readFileSync(file), file);
  } catch (error) {
    throw new UserError(`${file}: cannot read the config: ${causeOf(error)}.`);
  }
}
