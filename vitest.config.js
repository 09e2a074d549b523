import { defineConfig } from 'vitest/config';

// The time limits only catch a hang; no test measures speed.
const limits = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  test: {
    projects: [
      { test: { ...limits, name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'], isolate: false } },
      {
        test: {
          ...limits,
          name: 'server',
          include: ['tests/{server,simulation,golden,fuzz,package}/**/*.test.ts'],
        },
      },
      {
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
