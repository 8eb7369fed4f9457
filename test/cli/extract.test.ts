import { expect, test } from 'vitest';
import { makeFolder, urlscope } from '../support/cli';

const linesOf = async (files, ...args) =>
  (await urlscope(['extract', ...args], { cwd: makeFolder(files) })).stdout.split('\n').slice(0, -1);
const jsonOf = async (files, ...args) => JSON.parse((await linesOf(files, '--format', 'json', ...args)).join('\n'));

test('each URL takes one line, in source order, with its escapes resolved', async () => {
  const files = { 'a.html': '<a href="?a=1&amp;b=2"><img src="x/\ny.png"> https://example.org/.', 'b.md': '[b](b.md)' };
  expect(await linesOf(files)).toEqual(['?a=1&b=2', 'x/y.png', 'https://example.org/', 'b.md']);
});

test('JSON says where each URL stands and what its role is', async () => {
  expect(await jsonOf({ 'a.html': '\n<a href="b.html"> https://example.org/', 'empty.txt': '' })).toEqual({
    files: 2,
    urls: [
      { file: 'a.html', line: 2, column: 10, endLine: 2, endColumn: 16, url: 'b.html', role: 'link' },
      { file: 'a.html', line: 2, column: 19, endLine: 2, endColumn: 39, url: 'https://example.org/', role: 'mention' },
    ],
  });
  expect(await jsonOf({ 'empty.txt': '' })).toEqual({ files: 1, urls: [] });
});

test('--hosts lists each known host once', async () => {
  const urls = [
    'https://B.example:8/',
    '//a.example',
    'http://u:p@b.example',
    'x.html',
    'https://{{ a }}.example/',
    'http://[::1]/{{ b }}',
  ];
  const files = { 'a.html': urls.map((url) => `<a href="${url}">`).join('') };
  expect(await linesOf(files, '--hosts')).toEqual(['b.example', 'a.example', '[::1]']);
  expect((await jsonOf(files, '--hosts')).hosts).toEqual(['b.example', 'a.example', '[::1]']);
});

test('--strings lists every quoted string, one a line', async () => {
  const files = { 'a.html': `<p class="a &amp; b" id=bare title='two\nlines'>` };
  expect(await linesOf(files, '--strings')).toEqual(['a & b', 'two<U+000A>lines']);
  expect((await jsonOf(files, '--strings')).strings.map(({ value }) => value)).toEqual(['a & b', 'two\nlines']);
});

test('passwords are masked unless they are asked for', async () => {
  const files = { 'a.html': '<a href="ftp://ann:s3cr3t@example.org/">' };
  expect(await linesOf(files)).toEqual(['ftp://ann:****@example.org/']);
  expect(await linesOf(files, '--strings')).toEqual(['ftp://ann:****@example.org/']);
  expect(await linesOf(files, '--show-passwords')).toEqual(['ftp://ann:s3cr3t@example.org/']);
});

test('standard input is read, and a missing path exits with 2', async () => {
  const cwd = makeFolder();
  expect((await urlscope(['extract', '-'], { cwd, input: 'see https://example.org/?a&copy=1' })).stdout).toBe(
    'https://example.org/?a&copy=1\n',
  );
  expect(await urlscope(['extract', 'nothing', '--format', 'json'], { cwd })).toMatchObject({ status: 2, stdout: '' });
});
