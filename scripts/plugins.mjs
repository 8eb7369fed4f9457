// The build's plug-ins for esbuild. Each is there to shorten the time that a bundle takes to start.
import fs from 'node:fs';

/** Leaves these libraries out: each has a file of its own. */
export const sharing = (libraries) => ({
  name: 'sharing',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${libraries.join('|')})$`) }, ({ path }) => ({
      path: `./lib-${path}.js`,
      external: true,
    }));
  },
});

/** V8 passes over a string far faster than over the same table written as code. */
export const tablesAsStrings = {
  name: 'tables-as-strings',
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.*\.json$/ }, ({ path }) => ({
      contents: `module.exports = JSON.parse(${JSON.stringify(fs.readFileSync(path, 'utf8'))});`,
    }));
  },
};

/** esbuild copies all exports of a CommonJS package for each file that imports it. This makes it copy them once. */
export const importedOnce = (name) => ({
  name: 'imported-once',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^${name}$`), namespace: 'file' }, () => ({
      path: name,
      namespace: 'once',
    }));
    bundler.onLoad({ filter: /./, namespace: 'once' }, () => ({
      contents: `export * from '${name}';`,
      resolveDir: '.',
    }));
  },
});
