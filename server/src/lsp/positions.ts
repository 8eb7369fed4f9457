import type { Range, TextEdit } from 'vscode-languageserver';
import type { LineIndex } from '../text/line-index';
import type { Edit, Span } from '../text/span';

export function rangeOf(lines: LineIndex, { start, end }: Span): Range {
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}

export function textEditsOf(lines: LineIndex, edits: readonly Edit[]): TextEdit[] {
  return edits.map((edit) => ({ range: rangeOf(lines, edit), newText: edit.text }));
}
