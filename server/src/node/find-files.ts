import fs from 'node:fs';
import path from 'node:path';
import { compareText } from '../text/collections';
import { CACHE_FILE_NAME } from '../web/limits';
import { GitIgnore } from './git-ignore';

export interface WalkOptions {
  /** Without them, `node_modules` and what Git ignores are read too. */
  readonly usesIgnoreRules: boolean;
  /** Outside a repository, `.gitignore` files count up to here. */
  readonly workingFolder: string;
  /** Hears of each folder that cannot be listed. The walk goes on. */
  onError(folder: string, error: unknown): void;
}

// These are known by name, to save opening them. Other binary files are known by their content.
const BINARY_NAME =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|psd|woff2?|[ot]tf|eot|pdf|zip|t?gz|bz2|xz|zst|7z|jar|mp[34]|og[gv]|wav|webm|mov|wasm|class|pyc|exe|dll|so|dylib)$/i;
const DRAFT_NAME = /^\.urlscope-\w+\.tmp$/;

/**
 * The files in a folder and below it, in the order of their names. The paths in and out are absolute.
 * Like Git, it follows no symbolic link, so it cannot loop, meet a file twice or leave the folder.
 */
export function findFiles(start: string, options: WalkOptions): string[] {
  return [...walkFiles(start, options)];
}

/** The same, one at a time, for a caller that has other work to do meanwhile. */
export function walkFiles(start: string, { usesIgnoreRules, workingFolder, onError }: WalkOptions): Generator<string> {
  function list(folder: string): fs.Dirent[] {
    try {
      return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      onError(folder, error);
      return [];
    }
  }

  function* walk(folder: string, entries: readonly fs.Dirent[], gitIgnore: GitIgnore | undefined): Generator<string> {
    for (const entry of entries) {
      const { name } = entry;
      if (name === '.git' || (usesIgnoreRules && name === 'node_modules')) continue;
      if (entry.isFile()) {
        if (BINARY_NAME.test(name) || DRAFT_NAME.test(name) || name === CACHE_FILE_NAME) continue;
        if (!gitIgnore?.ignores(name, false)) yield path.join(folder, name);
      } else if (entry.isDirectory() && !gitIgnore?.ignores(name, true)) {
        const subfolder = path.join(folder, name);
        const subentries = list(subfolder);
        yield* walk(subfolder, subentries, gitIgnore?.enter(subfolder, subentries));
      }
    }
  }

  return walk(start, list(start), usesIgnoreRules ? GitIgnore.startingAt(start, workingFolder) : undefined);
}
