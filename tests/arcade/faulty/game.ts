import { defineGame, startState, z } from 'hoofbeat/rules';

export function failIf(fault: string | undefined, place: string): void {
  if (fault === place) throw new Error(`a fault in ${place}`);
}

/** It throws where its option says: in `start` at once, and elsewhere after a commit. */
export default defineGame({
  name: 'faulty',
  modes: { alone: {}, versus: { seats: 2, againstBots: true, ranking: null } },
  options: { fault: ['none', 'start', 'advance', 'apply', 'scene', 'scores', 'fraction', 'bot', 'check'] },
  commit: z.int(),
  serverCheck: true,
  rules: {
    version: 1,
    start(setup) {
      failIf(setup.options.fault, 'start');
      return { ...startState(setup), planned: setup.options.fault ?? '', fault: '', seats: setup.seats };
    },
    advance(state, toMs) {
      failIf(state.fault, 'advance');
      state.timeMs = toMs;
    },
    waits: ({ fault, seats }) => fault === '' && seats === 1,
    apply(state) {
      failIf(state.planned, 'apply');
      state.fault = state.planned;
    },
    scores({ fault, seats }) {
      failIf(fault, 'scores');
      return Array(seats).fill(fault === 'fraction' ? 0.5 : 1);
    },
    outcome: ({ fault }) => (fault === 'none' || fault === 'fraction' ? { ending: 'done' } : undefined),
    scene({ fault }) {
      failIf(fault, 'scene');
      return { fault };
    },
  },
  createBot: ({ options }) => ({ everyMs: 100, decide: () => void failIf(options.fault, 'bot') }),
});
