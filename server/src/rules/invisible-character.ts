import { codePointName } from '../text/printable';
import { defineRule, replaceWith } from './rule';

const KINDS: [pattern: RegExp, name: string][] = [
  [/\p{Bidi_Control}/u, 'a mark that changes the direction of text'],
  [/[\u00A0\u2007\u202F]/, 'a no-break space'],
  [/\u00AD/, 'a soft hyphen'],
  [/\p{White_Space}/u, 'an unusual space'],
];

export const invisibleCharacter = defineRule({
  name: 'invisible-character',
  severity: 'warning',
  explanation: `A character that draws nothing, or passes for a space, makes a URL differ from what it appears to be.

Such characters come along when a URL is copied from a chat, a PDF or a word processor. Joiners that Persian and Indic
words or emoji need are not reported.`,
  example: { wrong: '<a href="https://example.org/a&#x200B;b">', right: '<a href="https://example.org/ab">' },
  fix: 'For review: removes the character.',
  reference: '[RFC 3987, section 6.1](https://www.rfc-editor.org/rfc/rfc3987#section-6.1)',
  stops: 'lookup',
  check(url, report) {
    if (url.holdsPayload) return;
    const { text } = url.occurrence;
    for (const { start, end, kind } of url.strays) {
      if (kind !== 'invisible') continue;
      const [character = ''] = text.value.slice(start, end);
      const name = KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? 'an invisible character';
      const message = `The URL has ${name} (${codePointName(character)}), which changes the address: remove it.`;
      report({ start, end, of: text }, message, replaceWith({ start, end }, '', `Remove ${codePointName(character)}`));
    }
  },
});
