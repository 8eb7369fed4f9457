import { spanOfMatch } from '../text/span';
import { UTF8_SEQUENCE } from '../uri/percent';
import { defineRule } from './rule';

const HIGH_ESCAPES = new RegExp(`(${UTF8_SEQUENCE})|(?:%[89a-f][\\da-f])+`, 'gi');

export const nonUtf8Escape = defineRule({
  name: 'non-utf8-escape',
  severity: 'hint',
  explanation: `These escapes spell no UTF-8 character, so they cannot be shown as text, and \`decodeURIComponent\` throws on them.

They are right if the server expects a legacy encoding such as Latin-1, which is why there is no fix.`,
  example: { wrong: '<a href="/D%FCrst">', right: '<a href="/D%C3%BCrst">' },
  reference: '[RFC 3987, section 3.2](https://www.rfc-editor.org/rfc/rfc3987#section-3.2)',
  check(url, report) {
    if (!url.masked.includes('%') || url.holdsPayload) return;
    for (const match of url.masked.matchAll(HIGH_ESCAPES)) {
      const span = spanOfMatch(match);
      const isBesideHole = /\uFDE7/.test(url.masked.slice(Math.max(0, span.start - 1), span.end + 3));
      if (match[1] || isBesideHole || url.isSecret(span)) continue;
      report(span, `"${url.show(span)}" is not UTF-8: keep it only if the server expects another encoding.`);
      return;
    }
  },
});
