import { expect, test } from 'vitest';
import { startLsp } from '../support/lsp';

const hoverText = async (document, needle) => (await document.requestAt('textDocument/hover', needle))?.contents.value;

test('a hover explains the value of the URL under the mouse', async () => {
  const written = 'https://ann:hunter2@example.org/a.html?b=1&amp;c=x%20y';
  const document = (await startLsp()).open('a.html', `<p>text</p><a href="${written}"> <!-- https://b.example -->`);
  const { contents, range } = await document.requestAt('textDocument/hover', 'example.org');
  expect(document.textOf(range)).toBe(written);
  expect(contents.kind).toBe('markdown');
  expect(contents.value).toContain('port `443` *default*');
  expect(contents.value).toContain('`c` = `x y`');
  expect(contents.value).not.toContain('hunter2');
  expect(await hoverText(document, 'b.example')).toContain('`b.example`');
  expect(await hoverText(document, 'text')).toBeUndefined();
});

test('a relative URL is resolved against the base, or the address of its page', async () => {
  const files = { '.urlscope.json': '{ "sites": [{ "root": "www", "baseUrl": "https://example.org/app" }] }' };
  const lsp = await startLsp({ files });
  const resolvedIn = async (name, head) =>
    /Resolved: `(.*)`/.exec(await hoverText(lsp.open(name, `${head}<img src="x.png">`), 'x.png'))?.[1];
  expect(await resolvedIn('a.html', '<base href="https://b.example/c/">')).toBe('https://b.example/c/x.png');
  expect(await resolvedIn('b.html', '<base href="/c/">')).toBe('/c/x.png');
  expect(await resolvedIn('www/d e/a.html', '')).toBe('https://example.org/app/d%20e/x.png');
  expect(await resolvedIn('www/d/b.html', '<base href="../f/">')).toBe('https://example.org/app/f/x.png');
  expect(await resolvedIn('c.html', '')).toBeUndefined();
});

test('a URL that is only a hole gets no hover', async () => {
  const document = (await startLsp()).open('a.html', '<a href="{{ url }}"><a href="{{ root }}/a">');
  expect(await hoverText(document, 'url')).toBeUndefined();
  expect(await hoverText(document, 'root')).toContain('`‹{{ root }}›`');
});

test('a setting turns hovers off', async () => {
  const lsp = await startLsp({ settings: { hover: { enable: false } } });
  expect(await hoverText(lsp.open('a.txt', 'https://example.org'), 'example')).toBeUndefined();
});

test('a client without Markdown gets the tree as text', async () => {
  const capabilities = { textDocument: { hover: { contentFormat: ['plaintext'] } } };
  const lsp = await startLsp({ initialize: { capabilities } });
  expect(await hoverText(lsp.open('a.txt', 'https://example.org'), 'example')).toMatch(/^ {2}scheme +https$/m);
});
