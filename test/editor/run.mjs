// The tests in real VS Code. `npm run test:editor -- suites [NAME]` or `-- scenarios [NAME]` runs a part of them.
// suites/*.cjs use the editor's API, on the checkout. scenarios/*.mjs use keys and the mouse, on the packaged .vsix.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CODE_SERVER, startEditor } from './editor.mjs';
import { personAt } from './person.mjs';

const ROOT = path.resolve(import.meta.dirname, '../..');
const HARNESS = path.join(import.meta.dirname, 'harness.cjs');
const LONGEST_RUN = 20 * 60_000;
const [part, only = ''] = process.argv.slice(2);

async function inNewFolder(run) {
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-')));
  const folder = path.join(parent, 'site');
  fs.mkdirSync(folder);
  try {
    return await run(folder);
  } finally {
    fs.rmSync(parent, { recursive: true, force: true });
  }
}

async function runSuites(folder) {
  process.env.URLSCOPE_SUITE = only;
  if (!CODE_SERVER) {
    const { runTests } = await import('@vscode/test-electron');
    const launchArgs = [folder, '--disable-workspace-trust'];
    return (await runTests({ extensionDevelopmentPath: ROOT, extensionTestsPath: HARNESS, launchArgs })) === 0;
  }
  const editor = await startEditor({ folder });
  try {
    return (await editor.runSuite(ROOT, HARNESS)) === 0;
  } finally {
    await editor.stop();
  }
}

/** A scenario exports `files` for its folder, `steps` by name, and perhaps `options` for `startEditor`. */
async function runScenario(name, folder) {
  const { files, steps, options } = await import(`./scenarios/${name}`);
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
  const editor = await startEditor({ folder, vsix: path.join(ROOT, 'urlscope.vsix'), ...options });
  const person = personAt(editor);
  try {
    await editor.load(Object.keys(files)[0]);
    for (const [title, step] of Object.entries(steps)) {
      await step(person, editor);
      console.log(`  ok      ${title}`);
    }
    return true;
  } catch (error) {
    console.log(`  FAILED  ${name}: see .cache/screenshots/failure.png\n${error.stack}`);
    await person.snap('failure');
    return false;
  } finally {
    await editor.stop();
  }
}

setTimeout(() => {
  console.error('The editor tests did not finish.');
  process.exit(1);
}, LONGEST_RUN).unref();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

execSync(`npm run --silent ${part === 'suites' ? 'build' : 'package'}`, { cwd: ROOT, stdio: ['ignore', 'ignore', 2] });
const results = [];
if (part !== 'scenarios') results.push(await inNewFolder(runSuites));
if (part !== 'suites') {
  const names = fs.readdirSync(path.join(import.meta.dirname, 'scenarios')).filter((name) => name.startsWith(only));
  for (const name of names) results.push(await inNewFolder((folder) => runScenario(name, folder)));
}
process.exit(results.length > 0 && results.every(Boolean) ? 0 : 1);
