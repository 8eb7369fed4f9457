// Runs the manual's own Lua in a headless Neovim.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../editor/editor.mjs';
import { CLI, makeFolder } from '../support/cli';

const [SET_UP, FIX_ON_SAVE, OLD_SET_UP] = fs.readFileSync('docs/other-editors.md', 'utf8').match(/(?<=```lua\n)[^`]+/g);
const PAGE = `<p>😀 <a href="https://example.org/a b.pdf">A</a>
<a href="HTTPS://example.org/100%.html">B</a>
<a href="gone.html">C</a>
`;

// Distributions ship an old version, so NVIM_BIN may name the folder of a second one.
const programs = new Set([undefined, process.env.NVIM_BIN].map((folder) => findProgram('nvim', folder) ?? 'nvim'));

test.each([...programs])('%s shows findings and hovers, and applies fixes', (nvim) => {
  const isOld = /^NVIM v0\.(?:\d|10)\./.test(execFileSync(nvim, ['--version']).toString());
  const home = makeFolder({
    'init.lua': isOld ? OLD_SET_UP : SET_UP + FIX_ON_SAVE,
    '.urlscope.json': isOld ? '{ "rules": { "not-normalized": "off" } }' : '{}',
    'index.html': PAGE,
  });
  fs.symlinkSync(CLI, path.join(home, 'urlscope'));
  const session = `luafile ${path.join(import.meta.dirname, 'session.lua')}`;
  const output = execFileSync(
    nvim,
    ['--headless', '-n', '-u', 'init.lua', 'index.html', '-c', session, '-c', 'qall!'],
    {
      cwd: home,
      env: { HOME: home, PATH: home + path.delimiter + process.env.PATH },
    },
  );

  expect(JSON.parse(output)).toEqual({
    findings: ['invalid-escape: %', 'missing-file: gone.html', 'unsafe-character:  '],
    hover: expect.stringContaining('example.org'),
    afterQuickFix: ['invalid-escape: %', 'missing-file: gone.html'],
  });
  const fixed = PAGE.replace('100%', isOld ? '100%' : '100%25').replace('a b', 'a%20b');
  expect(fs.readFileSync(path.join(home, 'index.html'), 'utf8')).toBe(fixed);
});
