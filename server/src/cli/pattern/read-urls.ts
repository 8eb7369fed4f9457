import fs from 'node:fs';
import { causeOf } from '../../node/file-error';
import { streamText } from '../../node/text-stream';
import { readUrlList } from '../../pattern/input/url-list';
import { counted } from '../../text/counted';
import { shorten } from '../../text/printable';
import { UserError } from '../../text/user-error';
import { maskPassword } from '../../uri/password';
import { startProgress } from '../progress';
import { isLogged, log } from './log';
import type { InputOptions } from './options';

export interface UrlConsumer {
  /** Throws a `UserError` to refuse the URL. */
  take(url: string): void;
  /** Gets what was blank or refused. */
  skip?(text: string): void;
  /** Called after each chunk of input. */
  flush?(): Promise<void>;
  /** Work on the whole input, during which the progress bar stays. */
  finish?(): void;
  showsProgress: boolean;
}

const STANDARD_INPUT = '-';
const SHOWN_BAD_LINES = 5;

/** Streams the URLs of the inputs to the consumer, and reports the lines that hold none. */
export async function readUrls(
  named: string[],
  options: InputOptions,
  consumer: UrlConsumer,
): Promise<{ good: number; bad: number }> {
  const { file = [], loglevel } = options;
  const files = file.length + named.length > 0 ? [...file, ...named] : [STANDARD_INPUT];
  if (file.length + named.length === 0 && process.stdin.isTTY) {
    throw new UserError('There is no input. Name a file with --file, or pipe in URLs, one a line.');
  }
  const sizes = files.map(sizeOf);
  const total = sizes.includes(undefined) ? undefined : (sizes as number[]).reduce((a, b) => a + b);
  const listsAll = isLogged('DEBUG', loglevel);
  const progress =
    consumer.showsProgress && !listsAll ? await startProgress({ label: 'Reading', unit: 'bytes', total }) : undefined;
  const counts = { good: 0, bad: 0 };
  const firstFaults: string[] = [];
  let bytesRead = 0;

  async function* bytesOf(path: string): AsyncGenerator<Buffer> {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : fs.createReadStream(path)) {
      bytesRead += chunk.length;
      progress?.update(bytesRead);
      yield chunk;
    }
  }

  const readFile = async (path: string): Promise<void> => {
    const source = readUrlList((text, number, knownFault) => {
      if (!knownFault && text.trim() === '') return consumer.skip?.('');
      const fault = knownFault ?? offer(text, consumer);
      if (!fault) return void counts.good++;
      consumer.skip?.(text);
      if (++counts.bad > SHOWN_BAD_LINES && !listsAll) return;
      const where = source.unit === 'line' ? `${nameOf(path)}:${number}` : `${nameOf(path)}, entry ${number}`;
      const message = `${where}: ${fault}: ${shorten(maskPassword(text.trim()), 80)}`;
      if (listsAll) log('DEBUG', loglevel, message);
      else firstFaults.push(message);
    });
    for await (const chunk of streamText(bytesOf(path))) {
      source.write(chunk);
      await consumer.flush?.();
    }
    source.end();
    await consumer.flush?.();
  };

  try {
    for (const path of files) await readFile(path).catch((error) => failToRead(nameOf(path), error));
    consumer.finish?.();
  } finally {
    progress?.stop();
  }
  for (const message of firstFaults) log('WARN', loglevel, message);
  if (counts.bad > 0) {
    const advice = counts.bad > SHOWN_BAD_LINES && !listsAll ? ' (-L debug lists them all)' : '';
    log('WARN', loglevel, `${counted(counts.bad, 'bad line')} and ${counted(counts.good, 'URL')}${advice}`);
  }
  return counts;
}

/** Why the text is no URL, if it is none. */
function offer(text: string, consumer: UrlConsumer): string | undefined {
  if (text.includes('\uFFFD')) return 'not UTF-8';
  try {
    return void consumer.take(text);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

const nameOf = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

/** Unknown for a pipe. A missing file stops the run here, before any work is spent. */
function sizeOf(path: string): number | undefined {
  try {
    const stats = path === STANDARD_INPUT ? fs.fstatSync(0) : fs.statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch (error) {
    return failToRead(nameOf(path), error);
  }
}

function failToRead(name: string, error: unknown): never {
  const isZlib = (error as NodeJS.ErrnoException).code?.startsWith('Z_');
  throw new UserError(`cannot read ${name}: ${isZlib ? 'the gzip data is damaged or cut short' : causeOf(error)}`);
}

/** A whole pattern file or config file. */
export async function readText(path: string): Promise<string> {
  let text = '';
  try {
    for await (const chunk of streamText(fs.createReadStream(path))) text += chunk;
  } catch (error) {
    failToRead(path, error);
  }
  return text;
}
