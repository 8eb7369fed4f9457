import { extract } from '../../server/src/extract/extract';
import { languageOf } from '../../server/src/extract/registry';
import { DecodedText, HOLE } from '../../server/src/text/decoded-text';

export function extractFrom(filename, text, options = {}) {
  return extract(new DecodedText(text), languageOf({ filename }, text), options);
}

/** Each URL as `role value`, with `…` for a hole. */
export function urlsIn(filename, text) {
  const holes = new RegExp(`${HOLE}+`, 'g');
  return extractFrom(filename, text).occurrences.map(({ role, text }) => `${role} ${text.masked.replace(holes, '…')}`);
}
