import { splitLines } from '../../pattern/input/lines';
import { printable } from '../../text/printable';
import { UserError } from '../../text/user-error';
import { write } from '../output';

/** Writes what `convert` makes of each argument or, without any, of each line of standard input. */
export async function printEach(inputs: readonly string[], convert: (input: string) => string): Promise<void> {
  if (inputs.length === 0 && process.stdin.isTTY) {
    throw new UserError('There is no input. Give it as arguments, or on standard input, one a line.');
  }
  for await (const batch of inputs.length > 0 ? [inputs] : batchesOfLines(process.stdin)) {
    await write(batch.map(convert).join(''));
  }
}

/** A result as a line. A pipe gets it exactly; a terminal is not handed control characters. */
export function asLine(text: string): string {
  return `${process.stdout.isTTY ? printable(text) : text}\n`;
}

async function* batchesOfLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  const { streamText } = await import('../../node/text-stream');
  const batch: string[] = [];
  const lines = splitLines((line, number) => {
    if (line.includes('\uFFFD')) {
      throw new UserError(`Line ${number} of standard input is not UTF-8. Convert it first, for example with iconv.`);
    }
    batch.push(line);
  }, Number.POSITIVE_INFINITY);
  for await (const text of streamText(stream)) {
    lines.write(text);
    yield batch.splice(0);
  }
  lines.end();
  yield batch;
}
