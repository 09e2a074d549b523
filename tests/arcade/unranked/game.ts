import { defineGame, startState, z } from 'hoofbeat/rules';

/** None of its modes has a leaderboard, and its bot has one level. */
export default defineGame({
  name: 'toy',
  modes: { alone: { ranking: null }, versus: { seats: 2, againstBots: true, ranking: null } },
  commit: z.literal('tap'),
  rules: {
    version: 1,
    start: (setup) => ({ ...startState(setup), seats: setup.seats }),
    apply: () => undefined,
    scores: ({ seats }) => Array(seats).fill(0),
    outcome: () => undefined,
  },
  createBot: () => ({ everyMs: 1000, decide: () => undefined }),
});
