import { once } from 'node:events';
import { unicodeEscape } from '../text/printable';

const BATCH_SIZE = 65_536;

/** Resolves once the stream has room for more. */
export async function write(data: string | Buffer, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (!stream.write(data)) await once(stream, 'drain');
}

/** Writes text piece by piece, so that a long report is never in memory whole. */
export async function print(pieces: Iterable<string>, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_SIZE) continue;
    await write(batch, stream);
    batch = '';
  }
  if (batch !== '') stream.write(batch);
}

/** JSON in which the characters that could steer a terminal are escapes too. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, unicodeEscape);
}

/** A JSON array with one item a line. */
export function* jsonArray(items: Iterable<unknown>): Generator<string> {
  let opening = '[';
  for (const item of items) {
    yield `${opening}\n${toJson(item)}`;
    opening = ',';
  }
  yield opening === '[' ? '[]' : '\n]';
}
