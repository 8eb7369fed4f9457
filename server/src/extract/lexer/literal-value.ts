import { type DecodedText, HOLE } from '../../text/decoded-text';
import { TextBuilder } from '../../text/text-builder';
import type { LiteralToken } from './token';

/** The value of one literal, or of neighbours that the language joins. Edits are written in the syntax of all. */
export function valueOfLiterals(code: DecodedText, pieces: readonly LiteralToken[]): DecodedText {
  const builder = new TextBuilder(code, (pieces[0] as LiteralToken).body.start);
  let end: number | undefined;
  for (const piece of pieces) {
    if (end !== undefined) builder.replace(end, piece.body.start);
    end = piece.body.start;
    for (const hole of piece.interpolations) {
      decodeEscapes(code.masked, end, hole.start, piece, builder);
      builder.hole(hole.start, hole.end);
      end = hole.end;
    }
    decodeEscapes(code.masked, end, piece.body.end, piece, builder);
    end = piece.body.end;
  }
  const quotings = [...new Set(pieces.map(({ quoting }) => quoting))];
  return builder.build(end as number, (text) => {
    const [first, ...others] = quotings.map(({ escapes, close, nests = '' }) =>
      escapes.encode(text, typeof close === 'string' ? close.replace(/^\)[^"]*|#/g, '') + nests : ''),
    );
    return others.every((other) => other === first) ? first : undefined;
  });
}

function decodeEscapes(
  code: string,
  start: number,
  end: number,
  { quoting }: LiteralToken,
  builder: TextBuilder,
): void {
  const { pattern, decode } = quoting.escapes;
  if (!pattern || !decode) return;
  for (const { index, 0: sequence } of code.slice(start, end).matchAll(pattern)) {
    const decoded = decode(sequence);
    if (decoded === HOLE) builder.hole(start + index, start + index + sequence.length);
    else if (decoded !== undefined) builder.replace(start + index, start + index + sequence.length, decoded);
  }
}
