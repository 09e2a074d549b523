import { below, defineGame, startState, z } from 'hoofbeat/rules';
import { hostedOf } from '../../apps/server/src/games/hosted.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';

// One small game of each kind. Importing this adds them to the arcade of this process.

export function addGame(definition, host = {}) {
  const hosted = hostedOf(defineGame(definition), host);
  hostedGames.push(hosted);
  return hosted;
}

const digitBot = (_setup, { random }) => ({ everyMs: 170, decide: () => below(random, 10) });

/** Each move adds its digit and a roll, and 0 is refused. The fewest moves to the goal win. */
const steps = {
  name: 'steps',
  modes: { fewest: { lowestWins: true }, daily: { lowestWins: true, daily: true }, endless: {} },
  commit: z.int(),
  createBot: digitBot,
  rules: {
    version: 1,
    start: (setup) => ({
      ...startState(setup),
      moves: 0,
      total: 0,
      goal: setup.mode === 'endless' ? 1e9 : 600,
    }),
    apply(state, _seat, digit) {
      if (digit === 0) return 'zero';
      state.moves++;
      state.total += digit + below(state.luck, 6) + below(state.deal, 6);
    },
    scores: ({ moves }) => [moves],
    outcome: ({ total, goal }) => (total >= goal ? { ending: 'arrived' } : undefined),
  },
};

/** Each seat runs to 500 by its digits, and its score is the time that it took. */
export const sprint = {
  name: 'sprint',
  modes: {
    trial: { lowestWins: true, scoreIsTime: true },
    race: { seats: { min: 2, max: 3 }, ranking: 'score', lowestWins: true, scoreIsTime: true },
  },
  commit: z.int(),
  createBot: digitBot,
  rules: {
    version: 1,
    start: (setup) => ({
      ...startState(setup),
      run: Array(setup.seats).fill(0),
      times: Array(setup.seats).fill(null),
    }),
    advance(state, toMs) {
      state.timeMs = toMs;
    },
    waits: ({ run }) => run.length === 1 && run[0] === 0,
    apply(state, seat, digit) {
      if (digit === 0 || state.times[seat] !== null) return 'no-step';
      state.run[seat] += digit;
      if (state.run[seat] >= 500) state.times[seat] = state.timeMs;
    },
    scores: ({ times }) => times,
    outcome: ({ times, resignations }) =>
      times.every((time, seat) => time !== null || resignations.seats.includes(seat))
        ? { ending: 'finished' }
        : undefined,
  },
};

const refusesSevens = { loadCheck: async () => (digit) => (digit === 7 ? 'seven' : undefined) };

/** Both games with each way to take commits that can be had. */
const variants = [
  [steps, { serverCheck: true }],
  [steps, { predicted: false }],
  [steps, { serverCheck: true, predicted: false }],
  [sprint, { serverCheck: true }],
  [sprint, { stampedOnArrival: true }],
  [sprint, { serverCheck: true, stampedOnArrival: true }],
  [sprint, { predicted: false, stampedOnArrival: true }],
  [sprint, { serverCheck: true, predicted: false, stampedOnArrival: true }],
];

export const smallKinds = [[steps, {}], [sprint, {}], ...variants]
  .map(([game, fields]) =>
    addGame(
      { ...game, ...fields, name: [game.name, ...Object.keys(fields)].join('-') },
      fields.serverCheck && refusesSevens,
    ),
  )
  .flatMap((hosted) => Object.keys(hosted.game.modes).map((mode) => ({ hosted, mode })));
