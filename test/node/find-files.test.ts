import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findFiles } from '../../server/src/node/find-files';
import { isWithin, relativePath } from '../../server/src/node/paths';
import { makeFolder } from '../support/cli';

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));

function found(root, { start = '.', cwd = '.', usesIgnoreRules = true } = {}) {
  const onError = (_folder, error) => expect.unreachable(error.message);
  return findFiles(path.join(root, start), { usesIgnoreRules, workingFolder: path.join(root, cwd), onError })
    .map((file) => relativePath(root, file))
    .filter((file) => !file.endsWith('.gitignore'));
}

test('dotfiles are found in order; .git, node_modules, images and the cache are not', () => {
  const root = makeFolder(
    empty('b.md', '.env', 'a/.ci/run', '.git/config', 'a/node_modules/x.js', 'i.PNG', '...', '.urlscope-cache.json'),
  );
  expect(found(root)).toEqual(['...', '.env', 'a/.ci/run', 'b.md']);
});

test('without the ignore rules, only .git is left out', () => {
  const root = makeFolder({ '.gitignore': 'dist', ...empty('dist/a.js', 'node_modules/x.js', '.git/config') });
  expect(found(root, { usesIgnoreRules: false })).toEqual(['dist/a.js', 'node_modules/x.js']);
});

test('the nearest .gitignore wins, and its patterns start from its own folder', () => {
  const root = makeFolder({
    '.gitignore': '*.log\n/top.txt\nbuild/\n',
    'sub/.gitignore': '!keep.log\n/own.txt\n!build/\n',
    ...empty('top.txt', 'own.txt', 'keep.log', 'build/a.js', 'other/build', 'sub/top.txt', 'sub/own.txt'),
    ...empty('sub/keep.log', 'sub/other.log', 'sub/build/a.js', 'sub/build/a.log'),
  });
  expect(found(root)).toEqual(['other/build', 'own.txt', 'sub/build/a.js', 'sub/keep.log', 'sub/top.txt']);
});

test('a .gitignore saved on Windows reads the same', () => {
  const root = makeFolder({ '.gitignore': '\uFEFFa.txt\r\nout/\r\n', ...empty('a.txt', 'b.txt', 'out/c.txt') });
  expect(found(root)).toEqual(['b.txt']);
});

test('rules above the named folder count, up to the top of its repository', () => {
  const root = makeFolder({
    '.gitignore': '*.md',
    'repo/.gitignore': '/docs/draft.html',
    'repo/.git/info/exclude': '*.tmp',
    ...empty('repo/docs/a.md', 'repo/docs/draft.html', 'repo/docs/b.tmp'),
  });
  expect(found(root, { start: 'repo/docs', cwd: 'repo/docs' })).toEqual(['repo/docs/a.md']);
  expect(found(root)).toEqual(['repo/docs/a.md']);
});

test.each([
  ['.gitignore', 'out\n*.html'],
  ['.gitignore', 'out/*'],
  ['.gitignore', '/out/**'],
  ['out/.gitignore', '*'],
])('a named folder is read though %s has %j', (name, rules) => {
  const root = makeFolder({ [name]: rules, ...empty('out/a.html', 'out/sub/b.html') });
  expect(found(root)).toEqual([]);
  expect(found(root, { start: 'out' })).toEqual(['out/a.html', 'out/sub/b.html']);
});

test('a .gitignore that lists exceptions is obeyed', () => {
  const root = makeFolder({ '.gitignore': '*\n!*/\n!*.md', ...empty('a.md', 'a.js', 'sub/b.md') });
  expect(found(root)).toEqual(['a.md', 'sub/b.md']);
});

test('symbolic links are not followed, so a loop of them ends', () => {
  const root = makeFolder(empty('a/page.html'));
  fs.symlinkSync('..', path.join(root, 'a/up'));
  fs.symlinkSync('self', path.join(root, 'self'));
  fs.symlinkSync('a/page.html', path.join(root, 'twin.html'));
  expect(found(root)).toEqual(['a/page.html']);
});

test('Windows paths are shown with slashes, whatever the case of the drive letter', () => {
  expect(relativePath('c:\\work', 'C:\\work\\docs\\a.md', path.win32)).toBe('docs/a.md');
  expect(relativePath('C:\\work', 'D:\\site\\a.md', path.win32)).toBe('D:/site/a.md');
  expect(isWithin('c:\\work', 'C:\\work\\..hidden', path.win32)).toBe(true);
  expect(isWithin('C:\\work', 'C:\\workshop', path.win32)).toBe(false);
  expect(isWithin('C:\\work', 'D:\\work', path.win32)).toBe(false);
});
