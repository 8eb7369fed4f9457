import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkJson, makeFolder, urlscope } from '../support/cli';

const link = (url) => `<a href="${url}">`;
const [BROKEN, FIXED] = [link('https://example.org/a b'), link('https://example.org/a%20b')];
const read = (cwd, name) => fs.readFileSync(path.join(cwd, name), 'utf8');

test('--fix keeps the byte order mark and mixed line ends, and reports what is left at its new place', async () => {
  const page = (first) => `\uFEFF😀\r\n\n${first}${link('https://example.org:99999/')}\r`;
  const cwd = makeFolder({ 'a.html': page(BROKEN), 'clean.html': FIXED });
  const untouched = fs.statSync(path.join(cwd, 'clean.html'));
  const result = await checkJson(['--fix'], { cwd });
  expect(read(cwd, 'a.html')).toBe(page(FIXED));
  expect(result).toMatchObject({ status: 1, fixed: 1, findings: (await checkJson([], { cwd })).findings });
  expect(result.places).toEqual(['a.html:3 invalid-port']);
  expect(fs.statSync(path.join(cwd, 'clean.html'))).toMatchObject({ ino: untouched.ino, mtimeMs: untouched.mtimeMs });
});

test('a file that is named through a symbolic link is fixed, and the link stays', async () => {
  const cwd = makeFolder({ 'real.html': BROKEN });
  fs.symlinkSync('real.html', path.join(cwd, 'link.html'));
  expect(await checkJson(['--fix', 'link.html', 'real.html'], { cwd })).toMatchObject({ status: 0, places: [] });
  expect(read(cwd, 'real.html')).toBe(FIXED);
  expect(fs.readlinkSync(path.join(cwd, 'link.html'))).toBe('real.html');
});

test('fixes for review need --unsafe-fixes, also that of a fragment in a later page', async () => {
  const before = link('z.html#instal');
  const cwd = makeFolder({ 'a.html': before, 'z.html': '<p id="install">' });
  expect(await checkJson(['--fix'], { cwd })).toMatchObject({ status: 1, fixed: 0 });
  expect(read(cwd, 'a.html')).toBe(before);
  expect(await checkJson(['--fix', '--unsafe-fixes'], { cwd })).toMatchObject({ status: 0, fixed: 1 });
  expect(read(cwd, 'a.html')).toBe(link('z.html#install'));
});

test.each([
  ['Shift_JIS', Buffer.from(`<meta charset="shift_jis">\x82\xA0${BROKEN}`, 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${BROKEN}`, 'utf16le')],
  ['an undeclared encoding', Buffer.from(`caf\xE9${BROKEN}`, 'latin1')],
])('a page in %s is checked but not rewritten, and the output says why', async (_name, bytes) => {
  const cwd = makeFolder({ 'a.html': bytes });
  const result = await checkJson(['--fix'], { cwd });
  expect(result).toMatchObject({ status: 1, fixed: 0, places: ['a.html:1 unsafe-character'] });
  expect(result.stderr).toContain('a.html: Not fixed: its encoding is not UTF-8');
  expect(result.notices).toEqual([{ file: 'a.html', message: expect.stringContaining('not UTF-8') }]);
  expect(fs.readFileSync(path.join(cwd, 'a.html'))).toEqual(bytes);
});

test('--fix on standard input is a filter, whatever happens to the text', async () => {
  const cwd = makeFolder({ '.urlscope.json': '{ "exclude": ["vendor"] }', 'a.html': 'on disk' });
  const filter = (name, input) => urlscope(['check', '--fix', '--stdin-filename', name], { cwd, input });
  expect(await filter('a.html', `\uFEFF${BROKEN}\r\n`)).toMatchObject({ status: 0, stdout: `\uFEFF${FIXED}\r\n` });
  expect((await filter('a.html', FIXED)).stdout).toBe(FIXED);
  expect((await filter('vendor/a.html', BROKEN)).stdout).toBe(BROKEN);
  expect(read(cwd, 'a.html')).toBe('on disk');
});

test('--diff prints only a patch, and changes nothing', async () => {
  const page = [BROKEN, 2, 3, 4, 5, 6, 7, 8, '\t9', link('https://example.org/x\ny')].join('\n');
  const cwd = makeFolder({ 'a b.html': page });
  const { status, stdout, stderr } = await urlscope(['check', '--diff', '--fix'], { cwd });
  expect(stdout.split('\n')).toEqual([
    ...['--- a/a b.html\t', '+++ b/a b.html\t', '@@ -1,4 +1,4 @@', `-${BROKEN}`, `+${FIXED}`, ' 2', ' 3', ' 4'],
    ...[
      '@@ -7,5 +7,4 @@',
      ' 7',
      ' 8',
      ' \t9',
      '-<a href="https://example.org/x',
      '-y">',
      '\\ No newline at end of file',
    ],
    ...['+<a href="https://example.org/xy">', '\\ No newline at end of file', ''],
  ]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'urlscope: The diff fixes 2 findings in 1 file.\n' });
  expect(read(cwd, 'a b.html')).toBe(page);
});

test('a diff shows no password or control character, and says that it cannot be applied', async () => {
  const cwd = makeFolder({
    'a.html': `${link('https://ann:s3cr3tK9@example.org/a b')}\n\x1B[2J ftp://bob:t0psecretZ@example.org\n`,
  });
  const { stdout, stderr } = await urlscope(['check', '--diff'], { cwd });
  expect(stdout).toContain('+<a href="https://ann:****@example.org/a%20b">\n <U+001B>[2J ftp://bob:****@example.org\n');
  expect(stdout).not.toContain('s3cr3t');
  expect(stderr).toContain('a.html: Its diff cannot be applied');
});
