import { expect, test } from 'vitest';
import { pathOf, uriOf } from '../../server/src/lsp/uris';
import { startLsp } from '../support/lsp';

test.each([
  ['file:///home/ann/a%20b/%C3%BC%23.html', '/home/ann/a b/ü#.html'],
  ['file:///c%3A/Users/Ann/a.html', 'C:/Users/Ann/a.html'],
  ['file://server/share/a.html', '//server/share/a.html'],
  ['vscode-vfs://github/ann/site/a.html', '/ann/site/a.html'],
])('%s is the path %s, and back', (uri, path) => {
  expect(pathOf(uri)).toBe(path);
  expect(uriOf(path, uri)).toBe(uri);
});

test.each([
  ['file:///C:/site/', 'C:/site'],
  ['file:///c:/', 'C:'],
  ['file://localhost/a', '/a'],
  ['untitled:Untitled-1', undefined],
])('%s is the path %s', (uri, path) => expect(pathOf(uri)).toBe(path));

test('a config applies under a drive letter, however the client spells it', async () => {
  const config = '{ "exclude": ["vendor\\\\**"] }';
  const lsp = await startLsp({
    initialize: { initializationOptions: { readsFiles: true } },
    answers: { 'urlscope/readFile': ({ uri }) => (uri === 'windows:/c%3A/site/.urlscope.json' ? config : null) },
  });
  const rulesAt = (uri) => lsp.open(uri, '<a href="http://a:99999/">').rules();
  expect(await rulesAt('windows:/C:/site/vendor/a.html')).toEqual([]);
  expect(await rulesAt('windows:/c%3A/site/vendor/b.html')).toEqual([]);
  expect(await rulesAt('windows:/d%3A/site/vendor/a.html')).toEqual(['invalid-port']);
});
