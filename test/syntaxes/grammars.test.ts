import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const RUNNER = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/unit.js');
const FIXTURES = 'test/syntaxes/fixtures';

test('the grammars in the manifest colour the parts of a URL, and nothing around it', () => {
  const args = [RUNNER, '--grammar', `${FIXTURES}/host.tmLanguage.json`, `${FIXTURES}/parts.txt`];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain('parts.txt');
});
