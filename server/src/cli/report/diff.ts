// A unified diff, made from the edits themselves so that the time grows only with the size of the file.
import type { Analysis } from '../../engine/analyze';
import { printable } from '../../text/printable';
import { firstIndexWhere } from '../../text/search';
import type { Edit } from '../../text/span';
import { toJson } from '../output';
import { Secrets } from './secrets';

export interface Diff {
  readonly text: string;
  /** Its lines are the file's own, with nothing masked or spelled out, so it can be applied. */
  readonly isExact: boolean;
}

export interface DiffOptions {
  readonly name: string;
  readonly hasBom: boolean;
  /** A terminal is also kept from invisible characters, which a patch must have as they are. */
  readonly isForTerminal: boolean;
}

/** Lines from the first number up to the second, counted from 0. */
type Lines = [from: number, to: number];

interface Change {
  old: Lines;
  new: Lines;
}

const CONTEXT = 3;

export function diffOf(before: Analysis, after: Analysis, edits: readonly Edit[], options: DiffOptions): Diff {
  const [old, changed] = [new Side(before, options), new Side(after, options)];
  const header = `--- ${headerName('a', options.name)}\n+++ ${headerName('b', options.name)}\n`;
  const hunks = hunksOf(changesOf(edits, old, changed)).map((changes) => printHunk(changes, old, changed));
  return { text: header + hunks.join(''), isExact: old.isExact && changed.isExact };
}

/** One version of the file, in the lines of a patch: only a line feed ends one. */
class Side {
  isExact = true;
  readonly lineCount: number;
  private readonly starts: number[];
  private readonly text: string;
  private readonly secrets: Secrets;

  constructor(
    { text, occurrences }: Analysis,
    private readonly options: DiffOptions,
  ) {
    this.text = text;
    this.secrets = new Secrets(text, occurrences);
    this.starts = [0, ...Array.from(text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
    this.lineCount = this.starts.length;
  }

  linesOf(start: number, end: number): Lines {
    const lineAfter = (offset: number): number =>
      firstIndexWhere(this.lineCount, (line) => (this.starts[line] as number) > offset);
    return [lineAfter(start) - 1, lineAfter(end)];
  }

  print(sign: string, [from, to]: Lines): string {
    const { hasBom, isForTerminal } = this.options;
    let printed = '';
    for (let line = from; line < to; line++) {
      const span = { start: this.starts[line] as number, end: this.starts[line + 1] ?? this.text.length };
      const hidden = isForTerminal ? /[^\t\r\n]+|\r(?!\n)/g : /(?![\t\n\f]|\r\n)\p{Cc}/gu;
      const shown = this.secrets.show(span).replace(hidden, printable);
      this.isExact &&= shown === this.text.slice(span.start, span.end);
      printed += `${sign}${line === 0 && hasBom ? '\uFEFF' : ''}${shown}`;
      if (!shown.endsWith('\n')) printed += '\n\\ No newline at end of file\n';
    }
    return printed;
  }
}

function changesOf(edits: readonly Edit[], old: Side, changed: Side): Change[] {
  const changes: Change[] = [];
  let shift = 0;
  for (const { start, end, text } of edits) {
    const change = { old: old.linesOf(start, end), new: changed.linesOf(start + shift, start + shift + text.length) };
    const last = changes.at(-1);
    if (last && change.old[0] <= last.old[1]) [last.old[1], last.new[1]] = [change.old[1], change.new[1]];
    else changes.push(change);
    shift += text.length - (end - start);
  }
  return changes;
}

function hunksOf(changes: readonly Change[]): Change[][] {
  const hunks: Change[][] = [];
  for (const change of changes) {
    const hunk = hunks.at(-1);
    if (hunk && change.old[0] - (hunk.at(-1) as Change).old[1] <= 2 * CONTEXT) hunk.push(change);
    else hunks.push([change]);
  }
  return hunks;
}

function printHunk(changes: readonly Change[], old: Side, changed: Side): string {
  const [first, last] = [changes[0] as Change, changes.at(-1) as Change];
  const above = Math.min(CONTEXT, first.old[0]);
  const below = Math.min(CONTEXT, old.lineCount - last.old[1]);
  const range = (side: keyof Change): string =>
    `${first[side][0] - above + 1},${last[side][1] - first[side][0] + above + below}`;
  let printed = `@@ -${range('old')} +${range('new')} @@\n`;
  let next = first.old[0] - above;
  for (const change of changes) {
    printed += old.print(' ', [next, change.old[0]]) + old.print('-', change.old) + changed.print('+', change.new);
    next = change.old[1];
  }
  return printed + old.print(' ', [next, next + below]);
}

/** As Git writes a name: with a tab after one that has a space, and in quotes if it has a control or a quote. */
function headerName(side: string, name: string): string {
  if (printable(name) !== name || /["\\]/.test(name)) return toJson(`${side}/${name}`);
  return `${side}/${name}${name.includes(' ') ? '\t' : ''}`;
}
