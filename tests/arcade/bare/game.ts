import { defineGame, startState, z } from 'hoofbeat/rules';

/** No texts, bots, sounds, parts or picture: the least that a game can be. */
export default defineGame({
  name: 'three-taps',
  modes: { 'one-go': {}, 'every-day': { daily: true } },
  options: { pace: ['slow', 'very-fast'] },
  commit: z.literal('tap'),
  rules: {
    version: 1,
    start: (setup) => ({ ...startState(setup), taps: 0 }),
    apply: (state) => void state.taps++,
    scores: ({ taps }) => [taps],
    outcome: ({ taps }) => (taps === 3 ? { ending: 'all-tapped' } : undefined),
  },
});
