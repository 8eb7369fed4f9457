// Python is compared only on input where it follows RFC 3986. test/uri/urllib.test.ts has the cases where it does not.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../server/src/uri/parse';
import { quote, unquote } from '../../server/src/uri/percent';
import { urldefrag, urljoin, urlparse, urlsplit, urlunparse, urlunsplit } from '../../server/src/uri/urllib';
import { anyReference, uriReference } from '../support/references';
import { readRealUrls } from '../support/shared';

/** `expression` is Python, with a row's arguments in `a`. */
function expectAsInPython(expression: string, rows: unknown[][], ours) {
  const program = `import json, sys
from urllib.parse import *
json.dump([${expression} for a in json.load(sys.stdin.buffer)], sys.stdout)`;
  const output = execFileSync('python3', ['-c', program], { input: JSON.stringify(rows), maxBuffer: 2 ** 28 });
  const differences = JSON.parse(output.toString())
    .map((python, index) => ({ input: rows[index], python, ours: ours(...rows[index]) }))
    .filter((row) => JSON.stringify(row.ours) !== JSON.stringify(row.python));
  expect(rows.length).toBeGreaterThan(500);
  expect(differences.slice(0, 5)).toEqual([]);
}

const urls = [
  ...fc.sample(uriReference, 8000),
  ...readRealUrls().filter((_, index) => index % 5 === 0),
  '10:30.html',
  '127.0.0.1:80/a',
  'a b:c',
];
const alone = (texts: string[]) => texts.map((text) => [text]);
// Python knows `;params` and relative references only in the schemes that it lists.
const isListed = (url: string) => !/^(?:file|mailto|git\+ssh):/.test(url);
// It drops an empty part, and reads an empty segment as none.
const hasEmptyPart = (url: string) => {
  const { authority, path, query, fragment } = parse(url);
  return [authority, query, fragment].includes('') || /\/\/|;$/.test(path);
};

test('urlsplit', () => expectAsInPython('urlsplit(*a)', alone(urls), (url) => [...urlsplit(url)]));

test('urlparse', () => expectAsInPython('urlparse(*a)', alone(urls.filter(isListed)), (url) => [...urlparse(url)]));

test('username, password, hostname and port', () => {
  // Python takes whatever follows a `%` in a host for a zone, and keeps its case.
  const rows = alone(urls.filter((url) => !parse(url).host?.includes('%')));
  const expression = '[getattr(urlsplit(*a), name) for name in ("username", "password", "hostname", "port")]';
  expectAsInPython(expression, rows, (url) => {
    const { username, password, hostname, port } = urlsplit(url);
    return [username, password, hostname, port];
  });
});

test('urlunsplit and urlunparse', () => {
  const whole = urls
    .filter((url) => parse(url).authority || parse(url).scheme === undefined)
    .filter((url) => !hasEmptyPart(url));
  expectAsInPython(
    'urlunsplit(*a)',
    whole.map((url) => [[...urlsplit(url)]]),
    urlunsplit,
  );
  expectAsInPython(
    'urlunparse(*a)',
    whole.map((url) => [[...urlparse(url)]]),
    urlunparse,
  );
});

test('urldefrag', () => {
  const rows = alone(urls.filter((url) => /^https?:\/\//.test(url) && !hasEmptyPart(url)));
  expectAsInPython('urldefrag(*a)', rows, (url) => [...urldefrag(url)]);
});

test('urljoin', () => {
  // Python splits `;params` off before it looks at a segment, so that `..;a` climbs.
  const usable = urls.filter((url) => url !== '' && !hasEmptyPart(url) && !/(?:^|\/)\.{0,2};/.test(url));
  const bases = usable.filter((url) => /^https?:\/\//.test(url));
  const references = usable.filter((url) => !urlsplit(url).scheme && !urlsplit(url).netloc);
  expectAsInPython(
    'urljoin(*a)',
    references.map((reference, index) => [bases[index], reference]),
    urljoin,
  );
});

test('quote and unquote', () => {
  const texts = fc.sample(anyReference, 3000).map((text) => text.normalize('NFC'));
  expectAsInPython(
    'quote(*a)',
    texts.flatMap((text) => [[text], [text, ''], [text, ':/?#%']]),
    quote,
  );
  expectAsInPython('unquote(*a)', alone(texts.map((text) => quote(text))), unquote);
  expectAsInPython(
    'unquote(*a)',
    texts.filter((text) => !/%[89]/.test(text)).map((text) => [text, 'cp1252']),
    unquote,
  );
});
