import fs from 'node:fs';
import type * as Sniffer from 'encoding-sniffer';
import { html } from '../extract/languages/html';
import { LIMITS } from '../extract/limits';
import { languageOf } from '../extract/registry';

/** A file as it was read. */
export interface Source {
  readonly bytes: Buffer;
  /** Without the byte order mark. */
  readonly text: string;
}

/** Why a file gives no text. */
export type Unread = 'binary' | 'too large';

/** As for Git, a file is binary if there is a NUL this near its start. */
const HEAD_SIZE = 8000;
const LONGEST_BOM = 3;

/** Throws what the file system throws. */
export function readSource(file: string): Source | Unread {
  const descriptor = fs.openSync(file, 'r');
  try {
    if (fs.fstatSync(descriptor).size <= LIMITS.fileSize) return toSource(fs.readFileSync(descriptor), file);
    const head = Buffer.alloc(HEAD_SIZE);
    fs.readSync(descriptor, head);
    return toSource(head, file) === 'binary' ? 'binary' : 'too large';
  } finally {
    fs.closeSync(descriptor);
  }
}

export function toSource(bytes: Buffer, filename: string): Source | Unread {
  if (bytes.length > LIMITS.fileSize) return 'too large';
  const text = decodeFile(bytes, filename);
  return text.slice(0, HEAD_SIZE).includes('\0') ? 'binary' : { bytes, text };
}

/** A byte order mark names the encoding, or else a page's `<meta charset>`. All other text is UTF-8. */
export function decodeFile(bytes: Buffer, filename: string): string {
  // Its tables are large, and the language server often starts without reading any file.
  const { decodeBuffer } = require('encoding-sniffer') as typeof Sniffer;
  const isPage = languageOf({ filename }) === html;
  return decodeBuffer(
    bytes,
    isPage ? { defaultEncoding: 'utf-8' } : { transportLayerEncodingLabel: 'utf-8', maxBytes: LONGEST_BOM },
  );
}
