import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/** A folder that holds `files` and is removed when the test ends. */
export function makeFolder(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Runs the built command line. Asynchronous, so that a server in the test's process can answer it. */
export function urlscope(args, { cwd, input = '', env } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Runs `check` and reads its JSON. `places` has a `file:line rule` for each finding. */
export async function checkJson(args, options) {
  const { status, stdout, stderr } = await urlscope(['check', '--format', 'json', ...args], options);
  const report = JSON.parse(stdout || JSON.stringify({ findings: [] }));
  const places = report.findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
  return { ...report, places: stdout ? places : undefined, status, stderr };
}
