import { firstIndexWhere } from './search';
import type { Span } from './span';

/** Both count from 0, and `character` counts UTF-16 units, as in the Language Server Protocol. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** Turns offsets into lines and columns. The text is scanned only once a position is asked for. */
export class LineIndex {
  private knownStarts: number[] | undefined;

  constructor(private readonly text: string) {}

  private get starts(): number[] {
    if (!this.knownStarts) {
      const text = this.text.includes('\r') ? this.text.replace(/\r(?!\n)/g, '\n') : this.text;
      this.knownStarts = [0];
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.knownStarts.push(end + 1);
    }
    return this.knownStarts;
  }

  lineAt(offset: number): number {
    const { starts } = this;
    return firstIndexWhere(starts.length, (line) => (starts[line] as number) > offset) - 1;
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, character: offset - (this.starts[line] ?? 0) };
  }

  /** A line without its line end. */
  spanOfLine(line: number): Span {
    const start = this.starts[line] ?? this.text.length;
    const next = this.starts[line + 1];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: next - (next - 2 >= start && this.text.startsWith('\r\n', next - 2) ? 2 : 1) };
  }
}

/** Whether the lines are longer than this on average, as in minified code. It stops counting once they cannot be. */
export function hasMeanLineOver(length: number, text: string): boolean {
  const enough = text.length / length;
  const lineEnd = /\r\n?|\n/g;
  let lines = 1;
  while (lines < enough && lineEnd.test(text)) lines++;
  return lines < enough;
}
