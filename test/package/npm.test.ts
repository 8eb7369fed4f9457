// Installs the package as users do, outside the checkout. The git URL takes the last commit, and needs the registry.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../bench/measure.mjs';

const INSTALL_TIMEOUT = 600_000;
const { version, bin } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'its tarball': (folder) => `./${run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)}`,
  'a git URL': () => `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD')}`,
};

// The host name needs the IDNA tables, which are a file of their own.
const USE = `console.log(toUri('http://bücher.example'), checkText('<a href="http://a:x/">', { filename: 'a.html' })[0].rule);`;
const PROJECT = {
  'package.json': '{ "private": true }',
  'use.mjs': `import { checkText, toUri } from 'urlscope';\n${USE}`,
  'use.cjs': `const { checkText, toUri } = require('urlscope');\n${USE}`,
  'page.html': '<a href="https://example.org/a b">',
  ...Object.fromEntries(
    ['typed.mts', 'typed.cts'].map((name) => [
      name,
      `import { parse } from 'urlscope';
       export const path: string = parse('a').path;
       // @ts-expect-error A host may be absent.
       export const host: string = parse('a').host;`,
    ]),
  ),
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let folder: string;
  const installed = (name: string) => path.join(folder, 'node_modules', name);

  beforeAll(() => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-user-'));
    for (const [name, text] of Object.entries(PROJECT)) fs.writeFileSync(path.join(folder, name), text);
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', SOURCES[source](folder));
  }, INSTALL_TIMEOUT);
  afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

  test('the command fixes a page', () => {
    expect(run(folder, installed('.bin/urlscope'), '--version')).toBe(version);
    run(folder, installed('.bin/urlscope'), 'check', '--fix', 'page.html');
    expect(fs.readFileSync(path.join(folder, 'page.html'), 'utf8')).toContain('/a%20b');
  });

  test('the language server answers', () => {
    const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { capabilities: {} } });
    const server = spawn(installed('.bin/urlscope'), ['lsp', '--stdio']);
    onTestFinished(() => void server.kill());
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
    });
    server.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
    return expect.poll(() => output, { timeout: 30_000 }).toContain('"hoverProvider"');
  });

  test.each(Object.keys(bin))('%s starts', (name) => {
    expect(run(folder, installed(`.bin/${name}`), '--help')).toContain('Usage:');
  });

  test.each(['use.mjs', 'use.cjs'])('%s loads the library', (script) => {
    expect(run(folder, process.execPath, script)).toBe('http://xn--bcher-kva.example invalid-port');
  });

  test('its types need no other package', () => {
    const tsc = path.join(ROOT, 'node_modules/.bin/tsc');
    expect(run(folder, tsc, '--noEmit', '--strict', '--module', 'nodenext', 'typed.mts', 'typed.cts')).toBe('');
  });

  test('it brings its licences, and no sources or dependencies', () => {
    const visible = (name: string) => fs.readdirSync(installed(name)).filter((entry) => !entry.startsWith('.'));
    expect(visible('.')).toEqual(['urlscope']);
    expect(visible('urlscope')).toEqual(['LICENSE', 'README.md', 'dist', 'docs', 'package.json', 'schemas']);
    const notices = fs.readFileSync(installed('urlscope/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices).toMatch(/^punycode [\d.]+ \(MIT\)\n\nCopyright/m);
    expect(notices).not.toMatch(/^vitest /m);
  });
});
