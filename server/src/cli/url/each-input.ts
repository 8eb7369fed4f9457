import { once } from 'node:events';
import { printable } from '../../text/printable';
import { UserError } from '../../text/user-error';

/** Writes what `convert` makes of each argument or, without any, of each line of standard input. */
export async function printEach(inputs: readonly string[], convert: (input: string) => string): Promise<void> {
  if (inputs.length === 0 && process.stdin.isTTY) {
    throw new UserError('There is no input. Give it as arguments, or on standard input, one a line.');
  }
  for await (const batch of inputs.length > 0 ? [inputs] : batchesOfLines(process.stdin)) {
    if (!process.stdout.write(batch.map(convert).join(''))) await once(process.stdout, 'drain');
  }
}

/** A result as a line. A pipe gets it exactly; a terminal is not handed control characters. */
export function asLine(text: string): string {
  return `${process.stdout.isTTY ? printable(text) : text}\n`;
}

async function* batchesOfLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new UserError('Standard input is not UTF-8. Convert it first, for example with iconv.');
    }
  };
  const linesOf = (text: string): string[] => text.replace(/\r?\n?$/, '').split(/\r\n?|\n/);
  let pending = '';
  for await (const bytes of stream) {
    const text = decode(bytes);
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) yield linesOf(pending + text.slice(0, end));
    pending = end > 0 ? text.slice(end) : pending + text;
  }
  pending += decode();
  if (pending !== '') yield linesOf(pending);
}
