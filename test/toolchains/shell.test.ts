// What only a real shell can set up: pipes as arguments, and a limit that the system itself enforces.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, makeFolder } from '../support/cli';

const PAGE = '<a href="https://example.org/a b"><a href="b.html">\n';
const bash = (cwd, script) =>
  spawnSync('bash', ['-c', script.replace('urlscope', '"$0" "$1"'), process.execPath, CLI], { cwd, encoding: 'utf8' });

test.each(['<(cat a.html)', '/dev/stdin < a.html'])('%s is read, and its links are unchecked', (argument) => {
  const { stdout } = bash(makeFolder({ 'a.html': PAGE }), `urlscope check --format json ${argument}`);
  expect(JSON.parse(stdout)).toMatchObject({ unchecked: 1, findings: [{ rule: 'unsafe-character' }] });
});

test('a pipe is not said to be fixed', () => {
  const result = bash(makeFolder({ 'a.html': PAGE }), 'urlscope check --fix <(cat a.html)');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Not fixed: it is not a regular file') });
});

test('a write that the system cuts short loses nothing', () => {
  const cwd = makeFolder({ 'a.html': PAGE.repeat(100) });
  const result = bash(cwd, 'ulimit -f 1; urlscope check --fix');
  expect(result).toMatchObject({ status: 2, stderr: 'urlscope: a.html: Not fixed: file too large.\n' });
  expect(fs.readdirSync(cwd)).toEqual(['a.html']);
  expect(fs.readFileSync(path.join(cwd, 'a.html'), 'utf8')).toBe(PAGE.repeat(100));
});
