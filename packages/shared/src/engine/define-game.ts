import type { Game, Mode } from './game.ts';
import { measureOf } from './measure.ts';
import type { BaseCue, BaseState, Rules } from './rules.ts';

/** By default a mode has one seat and ranks by score. With more it ranks by rating. */
export type ModeDefinition = Partial<Omit<Mode, 'seats'>> & { seats?: number | Mode['seats'] };

type Defaulted = 'advance' | 'resign' | 'waits' | 'scene';

/** Without `advance`, each mode with one seat is untimed. */
export type RulesDefinition<State extends BaseState, Commit, Scene, Cue> = Omit<
  Rules<State, Commit, Scene, Cue>,
  Defaulted | 'measures'
> &
  Partial<Pick<Rules<State, Commit, Scene, Cue>, Defaulted>>;

export interface GameDefinition<State extends BaseState, Commit, Scene, Cue>
  extends Omit<Game<State, Commit, Scene, Cue>, 'modes' | 'options' | 'rules'> {
  modes: Record<string, ModeDefinition>;
  options?: Game['options'];
  rules: RulesDefinition<State, Commit, Scene, Cue>;
}

/** Infers a game's types, and fills in what it leaves out. Stored replays depend on these defaults. */
export function defineGame<
  State extends BaseState,
  Commit,
  Scene = Omit<State, 'deal' | 'luck'>,
  Cue extends BaseCue = BaseCue,
>(definition: GameDefinition<State, Commit, Scene, Cue>): Game<State, Commit, Scene, Cue> {
  const { rules } = definition;
  const modes = mapValues(definition.modes, (mode) => completeMode(mode, rules.advance !== undefined));
  return {
    options: {},
    ...definition,
    modes,
    rules: {
      advance(state, toMs) {
        state.timeMs = toMs;
      },
      waits: () => false,
      scene: ({ deal, luck, ...scene }) => scene as Scene,
      ...rules,
      ...(rules.resign ? { resign: rules.resign } : withResignations(rules, modes)),
      measures: mapValues(modes, measureOf),
    },
  };
}

function completeMode({ seats = 1, ...mode }: ModeDefinition, hasClock: boolean): Mode {
  const range = typeof seats === 'number' ? { min: seats, max: seats } : seats;
  const isUntimed = mode.untimed ?? (range.max === 1 && !hasClock);
  return {
    seats: range,
    realTime: !isUntimed,
    ranking: range.max === 1 ? 'score' : 'rating',
    ...(isUntimed && { untimed: true }),
    ...mode,
  };
}

/** The last seat that is left wins, except where each plays for a score: there it plays on. */
function withResignations<State extends BaseState, Commit, Scene, Cue>(
  { start, apply, outcome }: RulesDefinition<State, Commit, Scene, Cue>,
  modes: Game['modes'],
): Pick<Rules<State, Commit, Scene, Cue>, 'start' | 'apply' | 'resign' | 'outcome'> {
  const isOut = ({ resignations }: State, seat: number): boolean =>
    resignations?.seats.includes(seat) === true;
  return {
    start(setup, preset) {
      const endAt = modes[setup.mode]?.ranking === 'score' ? setup.seats : Math.max(1, setup.seats - 1);
      return Object.assign(start(setup, preset), { resignations: { seats: [], endAt } });
    },
    apply: (state, seat, commit, out) => (isOut(state, seat) ? 'seat-out' : apply(state, seat, commit, out)),
    resign: (state, seat) => (isOut(state, seat) ? 'seat-out' : void state.resignations?.seats.push(seat)),
    outcome(state) {
      const { seats = [], endAt = 1 } = state.resignations ?? {};
      return seats.length >= endAt ? { ending: 'resigned' } : outcome(state);
    },
  };
}

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
