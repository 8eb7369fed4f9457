// A fix that keeps the meaning of a URL can still change the meaning of the program around it.
import { overlaps } from '../text/span';
import { isLegacyCharset, NON_ASCII } from '../uri/characters';
import type { Suggestion } from './rule';
import type { Url } from './url';

const SIGNATURE =
  /[?&;](?:amp;)?(?:[\w-]{0,20}signature|sig|hmac|_{0,2}token_{0,2}(?==(?:exp|st)=)|hdn(?:ts|ea)|key-pair-id|s(?==[\da-f]{32}))=|\/s--[\w-]{8,32}--\//i;

/** Whether no change at all can be made to this URL without a person's review. */
export function needsReview(url: Url): boolean {
  const { role, use, isUnterminated, isSpellingSignificant } = url.occurrence;
  if (isUnterminated || isSpellingSignificant || use === 'module' || role === 'identifier' || role === 'mention') {
    return true;
  }
  // A program may take `file://` or `redis://` apart by rules of its own, and never decode it.
  const isDecodedByItsReader = url.isWeb || url.schemeName === 'mailto' || url.isParsedAsUrl;
  return !isDecodedByItsReader || SIGNATURE.test(url.masked);
}

/** Whether these edits need review, in a URL that others are safe in. */
export function changesMeaning({ occurrence, charset, query, text }: Url, { edits }: Suggestion): boolean {
  // In a format a percent sign must be doubled, and anywhere else it must not.
  if (occurrence.mayBeFormat && edits.some((edit) => edit.text.includes('%'))) return true;
  if (!query || !isLegacyCharset(charset)) return false;
  // Browsers send a query in the encoding of its page.
  return edits.some((edit) => overlaps(edit, query.span) && NON_ASCII.test(text.value.slice(edit.start, edit.end)));
}
