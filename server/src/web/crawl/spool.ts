import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';

/** Bytes that were put aside: themselves, or where they stand in the file. */
export type Stored = Buffer | { readonly position: number; readonly length: number; readonly isPacked: boolean };

const IN_MEMORY_BYTES = 8 * 2 ** 20;
/** Below this, setting up the compressor costs more than it saves. */
const SMALLEST_PACKED = 16 * 1024;

/** Keeps the pages of a crawl until their links have been verified: the first in memory, the rest in a temporary file. */
export class Spool {
  private file: { readonly descriptor: number; readonly folder: string } | undefined;
  private fileSize = 0;

  constructor(private room = IN_MEMORY_BYTES) {}

  add(bytes: Buffer): Stored {
    this.room -= bytes.length;
    if (this.room >= 0) return bytes;
    const isPacked = bytes.length >= SMALLEST_PACKED;
    const data = isPacked ? zlib.deflateRawSync(bytes, { level: 1 }) : bytes;
    this.file ??= createFile();
    fs.appendFileSync(this.file.descriptor, data);
    this.fileSize += data.length;
    return { position: this.fileSize - data.length, length: data.length, isPacked };
  }

  read(stored: Stored): Buffer {
    if (Buffer.isBuffer(stored)) return stored;
    const data = Buffer.allocUnsafe(stored.length);
    fs.readSync(this.file?.descriptor as number, data, 0, stored.length, stored.position);
    return stored.isPacked ? zlib.inflateRawSync(data) : data;
  }

  close(): void {
    if (!this.file) return;
    fs.closeSync(this.file.descriptor);
    fs.rmSync(this.file.folder, { recursive: true, force: true });
    this.file = undefined;
  }
}

function createFile(): { descriptor: number; folder: string } {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-'));
  const descriptor = fs.openSync(path.join(folder, 'pages'), 'ax+');
  // Where an open file can lose its name, nothing is left behind however the process ends.
  if (process.platform !== 'win32') fs.rmSync(folder, { recursive: true });
  return { descriptor, folder };
}
