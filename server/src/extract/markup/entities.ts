import { decodeHTMLAttribute } from 'entities/decode';
import type { DecodedText, Encoder } from '../../text/decoded-text';
import { decodeMatches } from '../../text/text-builder';

// Without its semicolon, a name before `=` is a query parameter: `&copy=1`.
const ENTITY = /&(?:#\d+;?|#x[\da-f]+;?|[a-z][a-z\d]*(?:;|(?![=a-z\d])))/gi;
const NAMES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaping(special: RegExp): Encoder {
  return (text) => text.replace(special, (character) => NAMES[character] ?? `&#${character.charCodeAt(0)};`);
}

const ENCODERS = {
  '"': escaping(/[&<"]/g),
  "'": escaping(/[&<']/g),
  '': escaping(/[&<>"'`\t\n\f\r ]/g),
  text: escaping(/[&<>]/g),
};

/** The value of an attribute with this quote, or of an element's text. */
export function decodeEntities(
  parent: DecodedText,
  start: number,
  end: number,
  quote: keyof typeof ENCODERS,
): DecodedText {
  const encoder = ENCODERS[quote];
  const written = parent.slice(start, end, encoder);
  if (!written.masked.includes('&')) return written;
  return decodeMatches(parent.slice(start, end), ENTITY, ([entity]) => decodeEntity(entity), encoder);
}

function decodeEntity(entity: string): string | undefined {
  const decoded = decodeHTMLAttribute(entity);
  return decoded === entity ? undefined : decoded;
}
