import { HOLE } from '../text/decoded-text';
import { type Edit, editBetween } from '../text/span';
import { normalizeComponents } from '../uri/normalize';
import { parseLeniently } from '../uri/parse';
import { defineRule } from './rule';
import type { Part, Url } from './url';

export const notNormalized = defineRule({
  name: 'not-normalized',
  severity: 'hint',
  explanation: `The URL has a simpler spelling that means the same.

The normal form has its scheme and host in lower case, no default port, no \`.\` or \`..\` segments, upper-case hex, and no
escapes for letters, digits and \`-._~\`. An empty path alone is not reported, and neither are identifiers such as XML namespaces.`,
  example: { wrong: '<a href="HTTP://Example.ORG:80/a/../%7eb">', right: '<a href="http://example.org/~b">' },
  fix: 'Safe: writes the normal form. As a hint it is left alone by `--fix`, until the rule is raised.',
  reference: '[RFC 3986, section 6.2](https://www.rfc-editor.org/rfc/rfc3986#section-6.2)',
  check(url, report) {
    // Only on the web is a host known to ignore case: a bucket's or an application's name may not.
    const isKnownScheme = url.isWeb || /^(?:mailto|file)$/.test(url.schemeName);
    if (url.occurrence.role === 'identifier' || !isKnownScheme || url.masked.includes('\\')) return;
    const changes = findChanges(url);
    const [first, last] = [changes[0], changes.at(-1)];
    if (!first || !last) return;
    const message = `This URL has a simpler spelling: normalize its ${changes.map(({ name }) => name).join(', ')}.`;
    report({ start: first.start, end: last.end }, message, {
      title: 'Normalize the URL',
      edits: changes,
      isSafe: true,
    });
  },
});

function findChanges(url: Url): (Edit & { name: string })[] {
  const normal = normalizeComponents(parseLeniently(url.masked));
  const { scheme, host, port, path, query, fragment } = url;
  const colonAndPort = port && { ...port, text: `:${port.text}`, span: { ...port.span, start: port.span.start - 1 } };
  // A hole may hold any delimiter, so only the parts before the first one are known for what they are.
  const candidates: [string, Part | undefined, string | undefined][] = [
    ['scheme', scheme, normal.scheme],
    ['host', host, normal.host],
    ['port', colonAndPort, normal.port === undefined ? '' : `:${normal.port}`],
    ['path', path.text === '' ? undefined : path, normal.path],
    ['query', query, normal.query],
    ['fragment', fragment, normal.fragment],
  ];
  const firstHole = url.masked.indexOf(HOLE);
  return candidates.flatMap(([name, part, text]) => {
    if (!part || text === undefined || text === part.text || (firstHole >= 0 && firstHole < part.span.end)) return [];
    const edit = editBetween(part.text, text);
    return [{ name, start: part.span.start + edit.start, end: part.span.start + edit.end, text: edit.text }];
  });
}
