import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../text/user-error';
import { causeOf } from './file-error';

type Content = AsyncIterable<Buffer> | Iterable<Buffer | string>;

/** Writes a file whole or not at all: what was there stays until the last byte has come. */
export function saveFile(file: string, content: Content): Promise<void> {
  return explainingFailure(file, async () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced.
    if (stats && !stats.isFile()) return pipeline(content, fs.createWriteStream(file));
    if (stats) fs.accessSync(file, fs.constants.W_OK);
    const target = stats ? fs.realpathSync(file) : file;
    await withDraft(path.dirname(target), content, stats?.mode, (draft) => fs.renameSync(draft, target));
  });
}

/** Writes a whole new file, as `name-2.ext` and so on if its name is taken. Gives its path. */
export function saveNewFile(folder: string, name: string, content: Content): Promise<string> {
  const { name: stem, ext } = path.parse(name);
  return explainingFailure(path.join(folder, name), () =>
    withDraft(folder, content, undefined, (draft) => {
      for (let count = 1; ; count++) {
        const file = path.join(folder, count === 1 ? name : `${stem}-${count}${ext}`);
        if (!claim(file)) continue;
        fs.renameSync(draft, file);
        return file;
      }
    }),
  );
}

/** Creates an empty file, unless anything has that name: a symbolic link counts, even a dangling one. */
function claim(file: string): boolean {
  try {
    fs.closeSync(fs.openSync(file, 'wx'));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function withDraft<Result>(
  folder: string,
  content: Content,
  mode: number | undefined,
  publish: (draft: string) => Result,
): Promise<Result> {
  const draft = draftIn(folder);
  const fd = fs.openSync(draft, 'wx', mode);
  try {
    await pipeline(content, fs.createWriteStream(draft, { fd }));
    return publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

async function explainingFailure<Result>(file: string, write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    throw new UserError(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

/** A name for a file that is being written. */
export function draftIn(folder: string): string {
  return path.join(folder, `.urlscope-${randomBytes(6).toString('hex')}.tmp`);
}
