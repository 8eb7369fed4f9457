// Sets the editor up as vscode.dev is: extensions come over HTTP and run in a worker of the page.
import os from 'node:os';
import path from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { ROOT } from '../../bench/measure.mjs';
import { startEditor } from '../editor/editor.mjs';

const EXTENSIONS = { urlscope: ROOT, 'memory-files': path.join(import.meta.dirname, 'fixtures/memory-files') };

/** Opens a file of a virtual workspace. */
export async function startWebEditor(folder, file) {
  const editor = await startEditor({ folder: os.tmpdir() });
  const { page, origin } = editor;
  const locations = [];
  for (const [name, cwd] of Object.entries(EXTENSIONS)) {
    locations.push({ scheme: 'http', authority: origin.host, path: `/web-extensions/${name}` });
    // Only what the .vsix would hold is served.
    for (const packaged of await listFiles({ cwd, packageManager: PackageManager.None })) {
      await page.route(`**/web-extensions/${name}/${packaged}`, (route) =>
        route.fulfill({ path: path.join(cwd, packaged) }),
      );
    }
  }
  await page.addInitScript(addExtensions, locations);
  await page.goto(`${origin}?${new URLSearchParams({ folder })}`);
  await page.getByRole('treeitem', { name: file }).click();
  return editor;
}

/** Runs in the page, and changes the workbench's options before it reads them. */
function addExtensions(additionalBuiltinExtensions) {
  new MutationObserver((_, observer) => {
    const options = document.getElementById('vscode-workbench-web-configuration')?.dataset;
    if (!options) return;
    options.settings = JSON.stringify({ ...JSON.parse(options.settings), additionalBuiltinExtensions });
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}
