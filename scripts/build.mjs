// Bundles the library, the command line, the server and the client into dist/.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { thirdPartyNotices } from './notices.mjs';
import { importedOnce, sharing, tablesAsStrings } from './plugins.mjs';

const require = createRequire(import.meta.url);

const PROGRAMS = {
  cli: 'server/src/cli/launch.ts',
  'pattern-make': 'server/src/cli/pattern/make-main.ts',
  'pattern-match': 'server/src/cli/pattern/match-main.ts',
};
const MODULES = {
  commands: 'server/src/cli/main.ts',
  index: 'server/src/index.ts',
};
// These run in a browser too. A second bundle of each would take the extension past 1 MB.
const EXTENSION = {
  server: 'server/src/lsp/entry.ts',
  client: 'client/src/entry.ts',
};
// Large libraries get a file each, which the bundles share and load only when they need it.
// A browser loads one file, so the extension shares only those that Node alone uses.
const NODE_LIBRARIES = ['undici', 'encoding-sniffer'];
const SHARED_LIBRARIES = ['tr46', ...NODE_LIBRARIES];

const forNode = {
  bundle: true,
  minify: true,
  metafile: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  logLevel: 'warning',
  mainFields: ['module', 'main'],
  external: ['vscode'],
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__filename' },
};

fs.mkdirSync('dist', { recursive: true });
const bundles = await Promise.all([
  build({
    ...forNode,
    entryPoints: PROGRAMS,
    plugins: [sharing(SHARED_LIBRARIES)],
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({ ...forNode, entryPoints: MODULES, plugins: [sharing(SHARED_LIBRARIES)] }),
  build({
    ...forNode,
    entryPoints: Object.fromEntries(SHARED_LIBRARIES.map((name) => [`lib-${name}`, name])),
    plugins: [tablesAsStrings],
  }),
  build({
    ...forNode,
    entryPoints: EXTENSION,
    plugins: [sharing(NODE_LIBRARIES), tablesAsStrings, importedOnce('vscode-languageserver')],
    conditions: ['browser', 'module'],
  }),
]);
for (const name of Object.keys(PROGRAMS)) fs.chmodSync(`dist/${name}.js`, 0o755);
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(bundles.map(({ metafile }) => metafile)));

const tsc = path.join(path.dirname(require.resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.types.json'], { stdio: 'inherit' });
