import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/**/*.test.{ts,mjs}'], setupFiles: ['test/support/seed.ts'], testTimeout: 60_000 },
});
