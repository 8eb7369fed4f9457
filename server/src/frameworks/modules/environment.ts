// The settings that a project's `.env` files give a base URL. They hold secrets too, so nothing else is kept of them.
import type { FileTree } from '../../files/file-tree';
import { childOf, parentOf } from '../../files/paths';
import { detach } from '../../text/detach';
import { inSequence } from '../../text/search';
import type { Program } from './program';
import { type EnvironmentSetting, Texts } from './texts';

/** Those that a project shares. The first that has a setting counts. */
const SAMPLES = ['.env.example', '.env.sample'];
const FILES = ['.env.development', '.env', ...SAMPLES];
const NAMES_LOCAL_BASE = inSequence(
  [
    /^\uFEFF?[ \t]*(?:export )?(\w+)[ \t]*=[ \t]*['"]?/,
    /(https?:\/\/(?:localhost|127\.0\.0\.1)(?::\d+)?(?:\/[\w/.-]*)?|(?:api|v\d)?\/[\w/.-]*|api|v\d)/, // on this machine, or a path
    /(?=['"\s]|$)/,
  ],
  'gm',
);

function basesIn(text: string): Map<string, string> {
  return new Map([...text.matchAll(NAMES_LOCAL_BASE)].map(([, name = '', url = '']) => [detach(name), detach(url)]));
}

export function textsWithSettings(program: Program): Texts {
  return new Texts(program, (name, file) => baseInEnvironment(name, file, program.tree));
}

/** From the files of the package that `file` is in. */
async function baseInEnvironment(name: string, file: string, tree: FileTree): Promise<EnvironmentSetting | undefined> {
  const manifest = await tree.first(tree.upFrom(parentOf(file)).map((folder) => childOf(folder, 'package.json')));
  if (!manifest) return undefined;
  for (const each of FILES) {
    const url = (await tree.digest(basesIn, childOf(parentOf(manifest), each)))?.get(name);
    if (url !== undefined) return { text: url, isSample: SAMPLES.includes(each) };
  }
  return undefined;
}
