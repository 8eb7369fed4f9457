import { type DecodedText, HOLE } from '../../text/decoded-text';
import { decodeMatches } from '../../text/text-builder';

const FIELD = /\{\{|\}\}|\{(?:[^{}]|\{[^{}]{0,100}\}){0,200}\}/g;

/** The value of a format for Python's `format`, Rust's macros or .NET: fields are holes, and a brace is written twice. */
export function decodeBraceFormat(text: DecodedText): DecodedText {
  return decodeMatches(
    text,
    FIELD,
    ([field]) => (field === '{{' || field === '}}' ? field[0] : HOLE),
    (added) => added.replace(/[{}]/g, '$&$&'),
  );
}
