import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { ALIASES } from '../../packages/builder/src/folders.ts';

export default defineConfig({
  resolve: { alias: ALIASES },
  root: join(import.meta.dirname, '../..'),
  test: {
    include: ['tests/package/*.install.ts'],
    // An install keeps about one core busy.
    maxWorkers: 2,
    // The time limits only catch a hang; no test measures speed.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
