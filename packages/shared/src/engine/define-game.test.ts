import { expect, test } from 'vitest';
import { startState, z } from '../rules.ts';
import { startRun } from '../testing/run.ts';
import { defineGame } from './define-game.ts';

const race = defineGame({
  name: 'race',
  modes: { sprint: { seats: 3, ranking: 'score', lowestWins: true, scoreIsTime: true } },
  commit: z.literal('finish'),
  rules: {
    version: 1,
    start: (setup) => ({ ...startState(setup), times: [null, null, null] }),
    apply(state, seat) {
      state.times[seat] = state.timeMs;
    },
    isDone: ({ times }, seat) => times[seat] !== null,
    scores: ({ times }) => times,
    outcome: ({ times }) => (times.includes(null) ? undefined : { ending: 'finished' }),
  },
});

test('a seat that has finished cannot be resigned, and does not wait for one that has', () => {
  const run = startRun(race);
  run.advance(700);
  run.commit('finish', 1);
  expect(run.resign(1)).toBe('seat-out');
  run.resign(0);
  run.advance(300);
  expect(run.result).toBeUndefined();
  run.commit('finish', 2);
  expect(run.result).toMatchObject({ scores: [null, 700, 1000], places: [3, 1, 2] });
});
