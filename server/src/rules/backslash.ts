import { HOLE } from '../text/decoded-text';
import { spanOfMatch } from '../text/span';
import { defineRule } from './rule';

export const backslash = defineRule({
  name: 'backslash',
  severity: 'warning',
  explanation: `Before the query, browsers read a backslash as a slash. Other clients do not, and may even see another host.

A Markdown renderer writes it as \`%5C\`, which breaks the link in browsers too.`,
  example: { wrong: '<a href="docs\\setup.html">', right: '<a href="docs/setup.html">' },
  fix: 'Safe: writes `/`. For review in Markdown, after a hole, and where it looks like the escape of another character.',
  reference: '[URL Standard, invalid-reverse-solidus](https://url.spec.whatwg.org/#invalid-reverse-solidus)',
  check(url, report) {
    if (!url.masked.includes('\\') || !(url.isWeb || (url.schemeName === 'file' && url.isParsedAsUrl))) return;
    const head = url.masked.slice(0, url.path.span.end);
    const edits = Array.from(head.matchAll(/\\/g), (match) => ({ ...spanOfMatch(match), text: '/' }));
    const [first, last] = [edits[0], edits.at(-1)];
    if (!first || !last) return;
    const isInMarkdown = url.occurrence.syntax === 'markdown';
    // A hole may hold the `?`, after which a backslash is only a backslash.
    const isAfterHole = head.lastIndexOf(HOLE, last.start) >= 0;
    const looksLikeEscape = /\\(?:["'/_&$()]|u[\da-f]{4}|$)/i.test(head);
    const mayBeControl = !url.isParsedAsUrl && /\\[nrt]/.test(head);
    const message = isInMarkdown
      ? 'A backslash does not separate folders in a link: write "/".'
      : 'Only browsers read a backslash as a slash: write "/".';
    report({ start: first.start, end: last.end }, message, {
      title: 'Replace "\\" with "/"',
      edits,
      isSafe: !isInMarkdown && !isAfterHole && !looksLikeEscape && !mayBeControl,
    });
  },
});
