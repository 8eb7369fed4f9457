// The files that a project's scripts write, as `sass main.scss public/main.css` does.
import { parse } from 'jsonc-parser';
import type { FileTree } from '../files/file-tree';
import { childOf, joinPath, parentOf } from '../files/paths';
import { detach } from '../text/detach';
import { type Unchecked, uncheckedBecause } from './resolution';

const FILE_IN_COMMAND = /(?<![\w./-])[\w./-]{1,200}\.[a-z]\w{1,10}(?![\w./-])/g;

function filesNamedIn(manifest: string, path: string): string[] {
  const commands = Object.values(parse(manifest)?.scripts ?? {}).join('\n');
  return (commands.match(FILE_IN_COMMAND) ?? []).map((name) => detach(joinPath(parentOf(path), name)));
}

/** For a file that is not there. What a script reads would be. */
export async function writtenByScript(path: string, tree: FileTree): Promise<Unchecked | undefined> {
  for (const file of tree.upFrom(parentOf(path)).map((folder) => childOf(folder, 'package.json'))) {
    if ((await tree.digest(filesNamedIn, file))?.includes(path))
      return uncheckedBecause('built', 'a script of the project writes it', { file });
  }
  return undefined;
}
