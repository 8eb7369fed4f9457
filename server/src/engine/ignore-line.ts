import type { CommentStyle } from '../extract/language';
import type { Occurrence } from '../extract/occurrence';
import { applyEdits, type Edit } from '../text/span';
import { type Analysis, analyze } from './analyze';
import type { Problem } from './problem';
import { Suppressions } from './suppressions';

const NEXT_LINE = 'urlscope-ignore-next-line';
const THIS_LINE = 'urlscope-ignore-line';
const MARKDOWN = ['markdown', 'mdx'];
/** Nothing may stand before `#!`, `<?xml` or `<?php`. */
const MUST_BE_FIRST = /^\uFEFF?(?:#!|<\?)/;

/**
 * The comment that silences a problem, or no edit where none can stand. Which kind of comment a place takes depends on
 * what is around it, so each is tried and the document is read again.
 */
export function ignoreLine(analysis: Analysis, problem: Problem): Edit[] {
  const { lines, language } = analysis;
  const { span, occurrence, rule } = problem;
  const starts = new Set([span.start, occurrence.hostStart].map((offset) => lines.lineAt(offset)));
  const ends = new Set([span.start, occurrence.span.end].map((offset) => lines.lineAt(offset)));
  const inEachStyle = (lineNumbers: Set<number>, place: typeof above): Edit[] =>
    [...lineNumbers].flatMap((line) => language.comments.flatMap((style) => place(analysis, line, style, rule)));
  const [onOwnLine, atEnd] = [inEachStyle(starts, above), inEachStyle(ends, beside)];
  const candidates = [
    ...[...starts].flatMap((line) => addedToComment(analysis, line - 1, NEXT_LINE, rule)),
    ...[...ends].flatMap((line) => addedToComment(analysis, line, THIS_LINE, rule)),
    // In Markdown, a line of its own could end a paragraph or a table.
    ...(MARKDOWN.includes(language.id) ? [...atEnd, ...onOwnLine] : [...onOwnLine, ...atEnd]),
  ];
  const edit = candidates.find((candidate) => silences(analysis, problem, candidate));
  return edit ? [edit] : [];
}

function lineOf({ lines, text }: Analysis, line: number): { start: number; text: string } {
  if (line < 0) return { start: 0, text: '' };
  const { start, end } = lines.spanOfLine(line);
  return { start, text: text.slice(start, end) };
}

function insertion(offset: number, text: string): Edit[] {
  return [{ start: offset, end: offset, text }];
}

function comment([open, close]: CommentStyle, words: string): string {
  return [open, words, close].filter(Boolean).join(' ');
}

function addedToComment(analysis: Analysis, line: number, directive: string, rule: string): Edit[] {
  const { start, text } = lineOf(analysis, line);
  const found = new RegExp(`${directive}:?`).exec(text);
  return found ? insertion(start + found.index + found[0].length, ` ${rule}`) : [];
}

function above(analysis: Analysis, line: number, style: CommentStyle, rule: string): Edit[] {
  const { start, text } = lineOf(analysis, line);
  const previous = lineOf(analysis, line - 1).text;
  // It would cut a continued line in two, or part another tool's comment from the line that it is about.
  if (/\\$|next-line/.test(previous) || (line === 0 && MUST_BE_FIRST.test(text))) return [];
  const [, bom = '', indent = ''] = /^(\uFEFF?)([ \t]*)/.exec(text) ?? [];
  const lineEnd = /\r\n?|\n/.exec(analysis.text)?.[0] ?? '\n';
  return insertion(start + bom.length, indent + comment(style, `${NEXT_LINE} ${rule}`) + lineEnd);
}

function beside(analysis: Analysis, line: number, style: CommentStyle, rule: string): Edit[] {
  const { start, text } = lineOf(analysis, line);
  const code = text.trimEnd();
  return code.endsWith('\\') ? [] : insertion(start + code.length, ` ${comment(style, `${THIS_LINE} ${rule}`)}`);
}

function isSame(a: Occurrence, b: Occurrence | undefined): boolean {
  return a.text.value === b?.text.value && a.role === b.role && a.syntax === b.syntax;
}

function silences(before: Analysis, { occurrence, rule, span }: Problem, edit: Edit): boolean {
  const after = analyze(applyEdits(before.text, [edit]), before.options);
  const hasSameUrls =
    after.occurrences.length === before.occurrences.length &&
    after.occurrences.every((each, index) => isSame(each, before.occurrences[index]));
  const moved = after.occurrences[before.occurrences.indexOf(occurrence)];
  if (!hasSameUrls || !moved) return false;
  const shift = edit.start <= span.start ? edit.text.length : 0;
  return new Suppressions(after).covers(moved, rule, { start: span.start + shift, end: span.end + shift });
}
