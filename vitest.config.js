import { defineConfig } from 'vitest/config';
import { ALIASES } from './packages/builder/src/folders.ts';

// The time limits only catch a hang; no test measures speed.
const limits = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  resolve: { alias: ALIASES },
  test: {
    projects: [
      {
        extends: true,
        test: { ...limits, name: 'unit', include: ['{apps,packages,template}/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          ...limits,
          name: 'server',
          include: ['tests/{arcade,maker,server,simulation,golden,fuzz,package}/**/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          ...limits,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          fileParallelism: false,
        },
      },
    ],
  },
});
