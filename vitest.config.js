import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { ALIASES } from './packages/builder/src/folders.ts';

// A project that extended the root would keep its number of workers, whatever `--maxWorkers` says.
const resolve = { alias: ALIASES };

// The time limits only catch a hang; no test measures speed.
const limits = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 60_000 } } };

/** They take minutes, so a late start would leave the other cores idle. Vitest knows that only after a first run. */
const TOURS = ['layout.test.ts', 'accessibility.test.ts'];

class ToursFirst extends BaseSequencer {
  async sort(files) {
    const isTour = ({ moduleId }) => TOURS.includes(basename(moduleId));
    return (await super.sort(files)).sort((a, b) => isTour(b) - isTour(a));
  }
}

export default defineConfig({
  test: {
    // Many files wait for a game's clock, and leave their core to another meanwhile.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    sequence: { sequencer: ToursFirst },
    projects: [
      {
        resolve,
        test: { ...limits, name: 'unit', include: ['{apps,packages,template}/**/*.test.ts'], isolate: false },
      },
      {
        resolve,
        test: {
          ...limits,
          name: 'server',
          include: ['tests/{arcade,maker,server,simulation,golden,fuzz,package}/**/*.test.ts'],
        },
      },
      {
        resolve,
        test: {
          ...limits,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          isolate: false,
        },
      },
    ],
  },
});
