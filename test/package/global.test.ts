// A global install from a git URL, as pre-commit makes, takes another path through npm than a project's does.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../bench/measure.mjs';
import { makeFolder } from '../support/cli';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

test("installed globally from a git URL, it runs the commit hook's command", { timeout: 600_000 }, () => {
  const folder = makeFolder({ 'page.html': '<a href="https://example.org/a b">' });
  const source = `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD')}`;
  run(folder, 'npm', 'install', '--global', '--prefix', folder, '--no-audit', '--no-fund', source);
  const hooks = fs.readFileSync(path.join(ROOT, '.pre-commit-hooks.yaml'), 'utf8');
  const [bin, ...args] = /entry: (.* --fix)$/m.exec(hooks)[1].split(' ');
  run(folder, path.join(folder, 'bin', bin), ...args, 'page.html');
  expect(fs.readFileSync(path.join(folder, 'page.html'), 'utf8')).toContain('/a%20b');
});
