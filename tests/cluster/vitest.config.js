import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { ALIASES } from '../../packages/builder/src/folders.ts';

export default defineConfig({
  resolve: { alias: ALIASES },
  root: join(import.meta.dirname, '../..'),
  test: {
    include: ['tests/cluster/*.test.ts'],
    // Each file has a PostgreSQL of its own, and much of its time goes on waiting for leases.
    maxWorkers: 2,
    // The time limits only catch a hang; no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
