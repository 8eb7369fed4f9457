import { NON_ASCII } from './characters';
import { percentEncode } from './percent';

/** Brackets and quotes are allowed in a URL, but would end it in Markdown, CSS or an attribute. */
const NEEDS_ESCAPE = /[^\w.~!$*+,;=:@-]/gu;
const ESCAPED_NON_ASCII = /%[89a-f][\da-f]/i;

/** Encodes a file's or an anchor's name. A space or a letter beyond ASCII is written as in `model`, the text that it joins or replaces. */
export function spellName(name: string, model: string): string {
  // Written raw, a name that is not in the usual normal form would look like one that is.
  const keepsLetters = !ESCAPED_NON_ASCII.test(model) && name === name.normalize();
  return name.toWellFormed().replace(NEEDS_ESCAPE, (character) => {
    if (NON_ASCII.test(character))
      return keepsLetters && /[\p{L}\p{M}\p{N}]/u.test(character) ? character : percentEncode(character);
    return " ()'&".includes(character) && model.includes(character) ? character : percentEncode(character);
  });
}
