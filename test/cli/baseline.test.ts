import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkJson, makeFolder, urlscope } from '../support/cli';

const [OLD, NEW] = ['<a href="old.html">\n', '<a href="new.html">\n'];
const USE = ['--baseline', 'known.json'];
const UPDATE = [...USE, '--update-baseline'];
const write = (cwd, name, text) => fs.writeFileSync(path.join(cwd, name), text);
const stored = (cwd) => JSON.parse(fs.readFileSync(path.join(cwd, 'known.json'), 'utf8'));

test('known findings stay hidden when their lines move, and new ones fail', async () => {
  const cwd = makeFolder({ 'a.html': OLD });
  expect(await checkJson(UPDATE, { cwd })).toMatchObject({ status: 0, places: [] });
  write(cwd, 'a.html', `\r\n<p>Moved ${OLD}`);
  expect(await checkJson(USE, { cwd })).toMatchObject({ status: 0, baselined: 1, places: [] });
  write(cwd, 'a.html', NEW + OLD + OLD);
  write(cwd, 'b.html', OLD);
  const places = ['a.html:1 missing-file', 'a.html:3 missing-file', 'b.html:1 missing-file'];
  expect(await checkJson(USE, { cwd })).toMatchObject({ status: 1, baselined: 1, places });
});

test('a baseline of format version 1 is read, and written again the same', async () => {
  const known = { version: 1, files: { 'a.html': ['missing-file 14cc6251f7d9c0ce'] } };
  const cwd = makeFolder({ 'a.html': OLD, 'known.json': `\uFEFF${JSON.stringify(known)}\r\n` });
  expect(await checkJson(USE, { cwd })).toMatchObject({ status: 0, baselined: 1 });
  await checkJson(UPDATE, { cwd });
  expect(stored(cwd)).toEqual(known);
});

test('a missing baseline is made, but that run still fails', async () => {
  const cwd = makeFolder({ 'a.html': OLD });
  const first = await checkJson(USE, { cwd });
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('Made the baseline with 1 finding') });
  expect(await checkJson(USE, { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('a baseline holds from any working folder', async () => {
  const cwd = makeFolder({ 'docs/a.html': OLD });
  await checkJson(UPDATE, { cwd });
  expect(await checkJson(['--baseline', '../known.json'], { cwd: path.join(cwd, 'docs') })).toMatchObject({
    baselined: 1,
  });
});

test('an update drops what is fixed or deleted, and keeps the files that it did not check', async () => {
  const cwd = makeFolder({ 'fixed.html': OLD, 'deleted.html': OLD, 'other.html': OLD });
  await checkJson(UPDATE, { cwd });
  write(cwd, 'fixed.html', '');
  fs.rmSync(path.join(cwd, 'deleted.html'));
  const { stdout } = await urlscope(['check', 'fixed.html', ...USE], { cwd });
  expect(stdout).toContain('1 finding in the baseline is gone');
  await checkJson(['fixed.html', ...UPDATE], { cwd });
  expect(Object.keys(stored(cwd).files)).toEqual(['other.html']);
});

test.each([
  ['{ "name": "my-package", "version": "1.0.0" }', 'not a baseline'],
  ['{ "version": 1, "files": { "a.html": 3 } }', 'not a baseline'],
  ['{ "version": 2 }', 'format version 2, which needs a newer URLScope'],
  ['<<<<<<< HEAD', 'not valid JSON'],
])('%s is refused and not written over', async (content, cause) => {
  const cwd = makeFolder({ 'a.html': OLD, 'known.json': content });
  expect(await checkJson(UPDATE, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(fs.readFileSync(path.join(cwd, 'known.json'), 'utf8')).toBe(content);
});
