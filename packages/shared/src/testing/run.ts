import type { Game } from '../engine/game.ts';
import { RESIGN, type Result } from '../engine/log.ts';
import { type OfflineRun, seededRun, withPreset } from '../engine/offline.ts';
import { requirePlain } from '../engine/plain-data.ts';
import type { BaseCue, BaseState, Preset, Refusal } from '../engine/rules.ts';
import { saltsFrom } from '../engine/salts.ts';
import { advance, entryNow, play, resultOf, standsStill, startTimeline } from '../engine/timeline.ts';

const LONGEST_WAIT_MS = 10 * 60_000;

export interface RunOptions {
  /** By default the first. */
  mode?: string;
  /** Decides all that is random. By default 1. */
  seed?: number;
  /** By default as many as the mode can have. */
  seats?: number;
  options?: Record<string, string>;
  preset?: Preset;
}

/** A run that a test plays step by step. Each step checks that the state is plain data. */
export interface TestRun<State, Commit, Scene, Cue> {
  /** A test may change it, to set up a position. */
  readonly state: State;
  readonly scene: Scene;
  /** All so far. */
  readonly cues: Cue[];
  /** Undefined until the run ends. */
  readonly result: Result | undefined;
  /** Gives the rules' refusal, if there is one. Throws for a commit that is not of the game's shape. */
  commit(commit: Commit, seat?: number): Refusal | undefined;
  resign(seat?: number): Refusal | undefined;
  /** Lets time pass, as far as the clock runs. */
  advance(ms: number): void;
  /** Goes to the first millisecond at which this holds. Throws if the clock stops first, or after ten minutes. */
  advanceUntil(holds: (scene: Scene) => boolean): void;
}

export function runFor(game: Game, { mode, seed = 1, seats, options = {} }: RunOptions): OfflineRun {
  const [first = ''] = Object.keys(game.modes);
  return seededRun(game, mode ?? first, seed, { options, ...(seats && { seats }) });
}

export function startRun<State extends BaseState, Commit, Scene, Cue extends BaseCue>(
  game: Game<State, Commit, Scene, Cue>,
  options: RunOptions = {},
): TestRun<State, Commit, Scene, Cue> {
  const { header, secret } = runFor(game, options);
  const timeline = startTimeline(withPreset(game, options.preset).rules, header, saltsFrom(secret));
  const state = timeline.state as State;
  const cues: Cue[] = [];
  requirePlain(state);

  function enter(commit: unknown, seat: number): Refusal | undefined {
    const before = JSON.stringify(state);
    const refusal = play(timeline, entryNow(timeline, seat, commit), cues);
    requirePlain(state);
    if (refusal && JSON.stringify(state) !== before)
      throw new Error(
        `A commit was refused as "${refusal}", but changed the state. No replay would have it.`,
      );
    return refusal;
  }

  return {
    state,
    cues,
    get scene() {
      return game.rules.scene(state);
    },
    get result() {
      return resultOf(timeline);
    },
    commit(commit, seat = 0) {
      if (!game.commit.safeParse(commit).success)
        throw new Error(`${JSON.stringify(commit)} is not a commit of ${game.name}.`);
      return enter(commit, seat);
    },
    resign: (seat = 0) => enter(RESIGN, seat),
    advance(ms) {
      advance(timeline, state.timeMs + ms, cues);
      requirePlain(state);
    },
    advanceUntil(holds) {
      const untilMs = state.timeMs + LONGEST_WAIT_MS;
      while (!holds(game.rules.scene(state))) {
        if (standsStill(timeline) || state.timeMs >= untilMs)
          throw new Error(`What the test waits for has not come by ${state.timeMs} ms.`);
        advance(timeline, state.timeMs + 1, cues);
      }
      requirePlain(state);
    },
  };
}
