// Which text a selection or a cursor stands for.
import type { Role } from '../../extract/occurrence';
import type { DecodedText } from '../../text/decoded-text';
import { overlaps, type Span, spansOfMatches } from '../../text/span';
import type { Analysis } from '../analyze';
import { SpanIndex } from '../span-index';
import type { PartlyKnown } from '../stand-ins';
import type { Transform } from './transforms';

/** Text that is written in one syntax. */
interface Container extends PartlyKnown {
  readonly span: Span;
  /** Only a URL has one. */
  readonly role?: Role;
}

const TRIMMED_LINE = /\S(?:[^\r\n]*\S)?/g;

/** The values that a transform of this kind works on. A cursor outside every URL has none. It needs `keepLiterals`. */
export function targetsOf(analysis: Analysis, selections: readonly Span[], kind: Transform['kind']): PartlyKnown[] {
  // A placeholder such as `{id}` is kept, unless the job is to encode whatever the language leaves as text.
  const takesPlaceholders = kind === 'encode' || kind === 'convert';
  const index = new SpanIndex<Container>([
    ...analysis.literals.map(({ text }) => ({ text, span: text.toSource() })),
    ...analysis.occurrences.map((url) => (takesPlaceholders ? { ...url, text: url.literal } : url)),
  ]);
  return selections.flatMap((selection) => {
    const near = index.touching(selection);
    if (selection.start === selection.end) return near.findLast(({ role }) => role) ?? [];
    const containers = near.filter(({ span }) => overlaps(span, selection));
    return targetsIn(analysis.source, containers, selection, kind);
  });
}

function targetsIn(
  source: DecodedText,
  containers: readonly Container[],
  selection: Span,
  kind: Transform['kind'],
): PartlyKnown[] {
  const urls = containers.filter(({ role }) => role);
  const span = withoutQuotes(source.value, selection, containers);
  const exact = urls.find((url) => url.span.start === span.start && url.span.end === span.end);
  if (exact) return [exact];
  if (kind === 'decode') return splitByContainer(source, containers, span).map((text) => ({ text }));

  const text = partOf(containers.findLast((each) => contains(each.span, span))?.text ?? source, span);
  if (kind === 'encode') return [{ text }];
  const lines = spansOfMatches(text.masked, TRIMMED_LINE);
  const inside = urls.filter((url) => contains(span, url.span));
  // In running text a URL ends at a space, but someone who selects a list of them means each whole line.
  const isList =
    inside.length === lines.length &&
    inside.every((url, index) => url.role === 'mention' && url.span.start === text.toSource(lines[index]?.start).start);
  if (inside.length > 0 && !isList) return inside;
  return lines.map(({ start, end }) => ({ text: text.slice(start, end) }));
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function partOf(text: DecodedText, span: Span): DecodedText {
  const { start, end } = text.fromSource(span);
  return text.slice(start, end);
}

/** Selecting a string together with its quotes means the string. */
function withoutQuotes(source: string, selection: Span, containers: readonly Container[]): Span {
  const quoted = containers.find(
    ({ span }) =>
      contains(selection, span) &&
      /^[\w@$]{0,3}["'`]+$/.test(source.slice(selection.start, span.start)) &&
      /^["'`]+$/.test(source.slice(span.end, selection.end)),
  );
  return quoted?.span ?? selection;
}

/** Cuts a span at the edges of literals, and gives each piece in the syntax of the innermost one around it. */
function splitByContainer(source: DecodedText, containers: readonly Container[], span: Span): DecodedText[] {
  const pieces: DecodedText[] = [];
  const open: Container[] = [];
  let start = span.start;
  const cutAt = (offset: number): void => {
    const end = Math.min(offset, span.end);
    if (end <= start) return;
    pieces.push(partOf(open.at(-1)?.text ?? source, { start, end }));
    start = end;
  };
  const advanceTo = (offset: number): void => {
    for (let last = open.at(-1); last && last.span.end <= offset; last = open.at(-1)) {
      cutAt(last.span.end);
      open.pop();
    }
    cutAt(offset);
  };
  for (const container of containers) {
    advanceTo(container.span.start);
    open.push(container);
  }
  advanceTo(span.end);
  return pieces;
}
