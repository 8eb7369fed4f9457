import { defineConfig } from 'vitest/config';

// These need more than Node: the shared data, other programs or a package registry. `.ci/run` runs them.
const BEYOND_NODE = 'test/{conformance,toolchains,browser,neovim,package}/**/*.test.{ts,mjs}';
const common = { setupFiles: ['test/support/seed.ts'], testTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: 'node',
          include: ['test/**/*.test.{ts,mjs}'],
          exclude: [BEYOND_NODE, 'test/editor/**'],
        },
      },
      // One file at a time: packaging builds dist/ again, and the others run what is in it.
      { test: { ...common, name: 'beyond-node', include: [BEYOND_NODE], fileParallelism: false } },
    ],
  },
});
