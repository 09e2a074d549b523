import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { ALIASES } from './packages/builder/src/folders.ts';

// A project that extended the root would keep its number of workers, whatever `--maxWorkers` says.
const resolve = { alias: ALIASES };

// The time limits only catch a hang; no test measures speed.
const limits = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 60_000 } } };

/** `npm test` plays each game in a browser, and leaves the other browser tests to `test:pages`. */
const JOURNEYS = 'tests/browser/*-journey.test.ts';

/** They take minutes, so a late start would leave the other cores idle. Vitest knows that only after a first run. */
const LONGEST = ['tour', 'knight-campaign', 'removed-game', 'hidden-tab'];

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONGEST.includes(basename(moduleId, '.test.ts'));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    // Many files wait for a game's clock, and leave their core to another meanwhile.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    sequence: { sequencer: LongestFirst },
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
      { resolve, test: { ...limits, name: 'journeys', include: [JOURNEYS], isolate: false } },
      {
        resolve,
        test: {
          ...limits,
          name: 'pages',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [JOURNEYS],
          isolate: false,
        },
      },
    ],
  },
});
