import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../server/src/extract/limits';
import { readSource, toSource } from '../../server/src/node/read-source';
import { encodeLike, rewrite } from '../../server/src/node/rewrite';
import { makeFolder } from '../support/cli';

const latin1 = (text) => Buffer.from(text, 'latin1');
const META = '<meta charset="windows-1252">';
const [OLD, NEW] = [Buffer.from('old'), Buffer.from('new')];

test('a page is read by its byte order mark or its meta tag, and other files ignore the tag', () => {
  expect(toSource(Buffer.from('\uFEFFé', 'utf16le'), 'a.js').text).toBe('é');
  expect(toSource(latin1(`${META}\x80`), 'A.HTM').text).toBe(`${META}€`);
  expect(toSource(Buffer.from(`${META}€`), 'a.js').text).toBe(`${META}€`);
  expect(toSource(Buffer.from('€'), 'a.html').text).toBe('€');
});

test('a file past the limit is too large, unless it is binary anyway', () => {
  const root = makeFolder({ text: 'x'.repeat(9000), binary: 'x\0' });
  for (const name of ['text', 'binary']) fs.truncateSync(path.join(root, name), LIMITS.fileSize + 1);
  expect(readSource(path.join(root, 'text'))).toBe('too large');
  expect(readSource(path.join(root, 'binary'))).toBe('binary');
});

test('new text keeps the byte order mark', () => {
  expect(encodeLike(toSource(Buffer.from('\uFEFFa\r\n'), 'a.md'), 'é\r\n', 'a.md')).toEqual(Buffer.from('\uFEFFé\r\n'));
});

test.each([
  ['UTF-16', Buffer.from('\uFEFFa', 'utf16le'), 'b'],
  ['a stray byte', latin1('caf\xE9'), 'b'],
  ['windows-1252', latin1(`${META}\xE9`), META],
  ['ASCII that declares windows-1252 and would gain a letter', latin1(META), `${META}é`],
])('there are no new bytes for %s', (_name, bytes, text) => {
  expect(encodeLike(toSource(bytes, 'a.html'), text, 'a.html')).toBeUndefined();
});

test('a rewrite keeps the mode and the symbolic link, and leaves no other file', () => {
  const root = makeFolder({ real: OLD });
  fs.chmodSync(path.join(root, 'real'), 0o775);
  fs.symlinkSync('real', path.join(root, 'link'));
  rewrite(path.join(root, 'link'), OLD, NEW);
  expect(fs.readFileSync(path.join(root, 'real'))).toEqual(NEW);
  expect(fs.statSync(path.join(root, 'real')).mode & 0o777).toBe(0o775);
  expect(fs.readlinkSync(path.join(root, 'link'))).toBe('real');
  expect(fs.readdirSync(root)).toEqual(['link', 'real']);
});

test('a file that has changed, or is read-only, stays as it is', () => {
  const root = makeFolder({ changed: 'edited', locked: OLD });
  fs.chmodSync(path.join(root, 'locked'), 0o444);
  expect(() => rewrite(path.join(root, 'changed'), OLD, NEW)).toThrow('it has changed since it was read');
  expect(() => rewrite(path.join(root, 'locked'), OLD, NEW)).toThrow('it is read-only');
  expect(fs.readdirSync(root).map((name) => fs.readFileSync(path.join(root, name), 'utf8'))).toEqual(['edited', 'old']);
});
