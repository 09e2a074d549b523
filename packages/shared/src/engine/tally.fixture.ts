import { int } from 'zod/mini';
import { playOffline, seededRun } from './offline.ts';
import { below, seedRandom, startState } from './random.ts';

const TICK_MS = 250;

/** The smallest game that uses the whole contract: each tick deals a number, and each commit adds its own. */
export const tally = {
  name: 'tally',
  modes: {
    plain: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' },
    daily: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score', daily: true },
  },
  options: {},
  commit: int(),
  rules: {
    version: 1,
    start: (setup) => ({ ...startState(setup), dealt: [], lucky: [], total: 0, resigned: false }),
    advance(state, toMs) {
      while ((state.dealt.length + 1) * TICK_MS <= toMs) {
        state.dealt.push(below(state.deal, 1e6));
        state.lucky.push(below(state.luck, 1e6));
      }
      state.timeMs = toMs;
    },
    apply(state, _seat, commit) {
      if (commit < 1) return 'too-small';
      state.total += commit;
    },
    resign(state) {
      state.resigned = true;
    },
    waits: (state) => state.total === 0,
    scores: (state) => [state.total],
    outcome: (state) => (state.resigned ? { ending: 'resigned', places: [1], badges: [] } : undefined),
    scene: (state) => state,
  },
};

export function tallyReplay(seed = 1) {
  const random = seedRandom(seed);
  const bot = { everyMs: 70, decide: () => (below(random, 3) === 0 ? below(random, 9) + 1 : undefined) };
  return playOffline(tally, seededRun(tally, 'plain', seed), [bot], { resignAtMs: 10_000 });
}
