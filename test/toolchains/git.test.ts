// Git itself is the judge of what it ignores and of what a patch is.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findFiles } from '../../server/src/node/find-files';
import { relativePath } from '../../server/src/node/paths';
import { makeFolder, urlscope } from '../support/cli';

const git = (cwd, args, input = '') =>
  execFileSync('git', ['-c', 'core.excludesFile=', '-c', 'core.autocrlf=false', ...args], {
    cwd,
    input,
    stdio: 'pipe',
  }).toString();

test('the files that are found are those that Git does not ignore', () => {
  const folders = ['', 'a/', 'b/', 'a/a/', 'a/b/', 'a/[c] d/', 'a/b/a/'];
  const cwd = makeFolder(
    Object.fromEntries(folders.flatMap((each) => ['x.md', 'y.js'].map((name) => [each + name, '']))),
  );
  git(cwd, ['init', '-q']);
  const pattern = fc.constantFrom(
    'a',
    'b/',
    '/a',
    'a/b',
    '*',
    '*/',
    '*.md',
    '/x.md',
    'a/*',
    'b/**',
    '**/b',
    'a/**/y.js',
    '?.js',
    '* d',
  );
  const rules = fc.array(
    fc.tuple(fc.constantFrom('', '', '!'), pattern).map((parts) => parts.join('')),
    { maxLength: 4 },
  );
  const places = ['.git/info/exclude', '.gitignore', 'a/.gitignore', 'a/b/.gitignore'];
  fc.assert(
    fc.property(fc.tuple(...places.map(() => rules)), (lists) => {
      for (const [index, place] of places.entries()) fs.writeFileSync(path.join(cwd, place), lists[index].join('\n'));
      const wanted = git(cwd, ['ls-files', '-z', '--others', '--exclude-standard']).split('\0').filter(Boolean);
      const found = findFiles(cwd, { usesIgnoreRules: true, workingFolder: cwd, onError() {} });
      expect(found.map((file) => relativePath(cwd, file)).sort()).toEqual(wanted.sort());
    }),
  );
});

test('applying --diff gives what --fix gives', async () => {
  const urls = ['a b', 'a\nb', 'a\r\n\nb c', '100%', 'a\u200Bb'].map(
    (rest) => `<a href="https://example.org/${rest}">`,
  );
  const piece = fc.constantFrom(...urls, '\n', '\n', '\r\n', '\n\n\n\n', '\ttext é', '\uFEFF');
  const pages = fc.sample(fc.array(piece, { maxLength: 30, size: 'max' }), 150);
  const files = Object.fromEntries(
    pages.map((page, index) => [`${['a', 'a b', 'é"'][index % 3]}${index}.html`, page.join('')]),
  );
  const [patched, fixed] = [makeFolder(files), makeFolder(files)];
  git(patched, ['apply'], (await urlscope(['check', '--diff', '--unsafe-fixes'], { cwd: patched })).stdout);
  await urlscope(['check', '--fix', '--unsafe-fixes'], { cwd: fixed });
  const contentsOf = (folder) => Object.keys(files).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  expect(contentsOf(patched)).toEqual(contentsOf(fixed));
  expect(contentsOf(fixed)).not.toEqual(Object.values(files));
});
