import fs from 'node:fs';
import path from 'node:path';
import { saveFile } from '../../node/save-file';
import { messageOf } from '../../text/user-error';
import { ReplyCache } from '../../web/cache';
import { CACHE_FILE_NAME } from '../../web/limits';
import { Prober } from '../../web/prober';
import { warn } from '../run-program';
import { clientOptionsOf, type NetworkFlags } from './options';
import { withClient } from './with-client';

/** As `withClient`, and with `--cache` it reads the cache first and saves it afterwards. */
export async function withProber<Result>(
  flags: NetworkFlags,
  named: readonly URL[],
  job: (prober: Prober) => Promise<Result>,
): Promise<Result> {
  const file = path.join(flags.cacheDir ?? '.', CACHE_FILE_NAME);
  const cache = flags.cache ? readCache(file) : undefined;
  const result = await withClient(clientOptionsOf(flags, named), (client) => job(new Prober(client, cache)));
  // The findings are worth more than the cache, so they are printed in any case.
  if (cache) await saveCache(file, cache).catch((error) => warn(`The cache was not saved. ${messageOf(error)}`));
  return result;
}

function readCache(file: string): ReplyCache {
  const isThere = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile();
  const cache = new ReplyCache(isThere ? fs.readFileSync(file, 'utf8') : undefined);
  if (cache.wasDamaged) warn(`${file}: The cache is damaged or of another version, and is rebuilt.`);
  return cache;
}

async function saveCache(file: string, cache: ReplyCache): Promise<void> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // A repository could bring a link of this name, to have some other file overwritten.
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) throw new Error(`${file} is a symbolic link.`);
  await saveFile(file, [cache.serialize()]);
}
