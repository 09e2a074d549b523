import { type BaseState, defineGame, startState, z } from 'hoofbeat/rules';

interface State extends BaseState {
  options: Record<string, string>;
  steps: number;
  ending: string | null;
}

const SUMMIT = 3;
const solo = { seats: { min: 1, max: 1 }, realTime: false, ranking: 'score' } as const;

/** The smallest game with choices and goals: three steps win, unless the climber jumps off first. */
export default defineGame({
  name: 'climb',
  modes: {
    peak: { ...solo, options: { climber: ['ann', 'bo'], grade: ['1', '2', '3'] }, sharesBoard: ['climber'] },
    walk: solo,
  },
  goals: {
    'grade-2': { feat: 'grade', best: 1, unlocks: { grade: '2' } },
    'grade-3': { feat: 'grade', best: 2, unlocks: { grade: '3' } },
    bo: { feat: 'steps', total: 5, unlocks: { climber: 'bo' } },
  },
  commit: z.literal(['step', 'jump']),
  rules: {
    version: 1,
    start: (setup): State => ({ ...startState(setup), options: setup.options, steps: 0, ending: null }),
    advance() {},
    apply(state, _seat, commit) {
      if (state.ending) return 'run-ended';
      if (commit === 'jump') state.ending = 'fell';
      else if (++state.steps === SUMMIT) state.ending = 'summit';
      return undefined;
    },
    resign(state) {
      if (state.ending) return 'run-ended';
      state.ending = 'resigned';
      return undefined;
    },
    waits: () => true,
    scores: ({ steps }) => [steps],
    outcome: ({ ending, options }) =>
      ending ? { ending, places: [1], badges: [options.climber ?? 'walker'] } : undefined,
    feats: ({ steps, options }) => ({
      steps,
      ...(steps === SUMMIT && { won: 1, grade: Number(options.grade) }),
    }),
    scene: ({ steps }) => ({ steps }),
  },
  createBot: () => ({ everyMs: 100, decide: () => 'step' as const }),
});
