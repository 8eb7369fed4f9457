// Builds the package when npm installs it from a git URL, which it does in a clone that it then deletes.
// With `--global`, npm installs that clone globally where it means to install the clone's tools. This makes up for it.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

if (!fs.existsSync('node_modules/esbuild')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}

const isInClone = /^git-clone/.test(path.basename(process.cwd()));
if (isInClone && process.env.npm_config_global === 'true') {
  const installed = path.join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'urlscope');
  // The built package would be unpacked through this link, and deleted with the clone.
  if (fs.existsSync(installed) && fs.realpathSync(installed) === process.cwd()) {
    fs.unlinkSync(installed);
    fs.mkdirSync(installed);
  }
}

await import('./build.mjs');
