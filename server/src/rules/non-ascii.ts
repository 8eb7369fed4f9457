import { NON_ASCII, UCSCHAR } from '../uri/characters';
import { hostToAscii } from '../uri/idna';
import { findRuns } from './characters';
import { defineRule } from './rule';

const LETTERS = new RegExp(`[${UCSCHAR}]+`, 'gu');

export const nonAscii = defineRule({
  name: 'non-ascii',
  severity: 'off',
  explanation:
    'The URL is a valid IRI, but not a URI. Turn this rule on if your URLs go to clients that take ASCII only.',
  example: {
    wrong: '<a href="https://münchen.example/Dürst">',
    right: '<a href="https://xn--mnchen-3ya.example/D%C3%BCrst">',
  },
  fix: 'Safe: writes the host in Punycode and the rest as UTF-8 escapes. For review in the query of a page that is not UTF-8.',
  reference: '[RFC 3987, section 3.1](https://www.rfc-editor.org/rfc/rfc3987#section-3.1)',
  check(url, report) {
    const { host, occurrence } = url;
    if (occurrence.role === 'identifier' || url.holdsPayload) return;
    const ascii = host?.isLiteral && url.isWeb && NON_ASCII.test(host.text) ? hostToAscii(host.text) : undefined;
    const edits = [
      ...findRuns(url.userinfo, LETTERS),
      ...(host && ascii && /^[\w.-]+$/.test(ascii) ? [{ ...host.span, text: ascii }] : []),
      ...[url.path, url.query, url.fragment].flatMap((part) => findRuns(part, LETTERS)),
    ];
    const [first, last] = [edits[0], edits.at(-1)];
    if (!first || !last) return;
    const fix = { title: 'Convert to a URI', edits, isSafe: true };
    report({ start: first.start, end: last.end }, 'This URL has characters beyond ASCII: convert it to a URI.', fix);
  },
});
