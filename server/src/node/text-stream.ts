import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const GZIP_MAGIC = 0x1f;

/** The text of a stream, as it arrives, unzipped if need be. It is UTF-8 unless a byte order mark says otherwise. */
export async function* streamText(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  // Its tables are large, and most commands read no stream.
  const { DecodeStream } = await import('encoding-sniffer');
  const text = new DecodeStream({ transportLayerEncodingLabel: 'utf-8', maxBytes: 3 });
  // A failure anywhere destroys `text`, so the reader gets it from there.
  if (first.value[0] === GZIP_MAGIC) pipeline(whole, createGunzip(), text, () => {});
  else pipeline(whole, text, () => {});
  yield* text;
}
