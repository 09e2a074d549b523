import type { Measure, Score } from './measure.ts';
import type { Random } from './random.ts';

/** What a run is played with. With the log and the salts, it decides every state. */
export interface Setup {
  mode: string;
  seats: number;
  options: Record<string, string>;
  /** The UTC day (`2027-01-31`) of a daily run, whose deal is never salted. */
  day: string | null;
  dealSeed: number;
  luckSeed: number;
  /** Set exactly for a known deal, such as a challenge's. It is never salted, and gives these draws first. */
  draws?: Draws;
  /** Has the deal note what it gives, in `state.deal`. No header holds it. */
  notesDraws?: true;
}

/** What a deal gives, in order, by series. Its own series has the empty name. */
export type Draws = Record<string, number[]>;

/** A head start for a sweep or a test, such as items to begin with. No header holds one, and no room has one. */
export type Preset = Record<string, string>;

/** The part of a game's state that the engine knows. The rest is plain data too, with no `undefined`. */
export interface BaseState {
  timeMs: number;
  /** Draws what everyone shares in a daily: apples, waves, fruit. */
  deal: Random;
  /** Draws what is this run's own, also in a daily. */
  luck: Random;
  /** Kept by the engine, for rules that have no `resign` of their own. */
  resignations?: { seats: number[]; endAt: number };
}

export interface BaseCue {
  kind: string;
  atMs: number;
}

/** Why a commit was not taken, as a code such as `illegal-square`. */
export type Refusal = string;

export interface Outcome {
  /** How the run ended, as a code such as `wall` or `resigned`. */
  ending: string;
  /** Each seat's place, from 1. Seats that tie share a place. By default they follow the scores. */
  places?: number[];
  /** What a leaderboard row shows beside the score, such as the ids of a build's items. */
  badges?: string[];
}

/** What a run achieved, as counts by name. `won` marks a victory. */
export type Feats = Record<string, number>;

export interface Rules<
  State extends BaseState = BaseState,
  Commit = unknown,
  Scene = unknown,
  Cue = BaseCue,
> {
  /** Goes up whenever some log would play differently. */
  version: number;
  /** By mode. `defineGame` sets it. */
  measures?: Record<string, Measure>;
  start(setup: Setup, preset?: Preset): State;
  /**
   * Plays what is due up to and including `toMs`, and moves `timeMs` there, or to the moment at which
   * the run ends or begins to wait. One jump and many small ones give the same state and cues.
   */
  advance(state: State, toMs: number, out: Cue[]): void;
  /** Plays a commit at `state.timeMs`. A refused commit changes nothing. */
  apply(state: State, seat: number, commit: Commit, out: Cue[]): Refusal | undefined;
  /** Takes a seat out of the run. It is refused only for a seat that is out already. */
  resign(state: State, seat: number, out: Cue[]): Refusal | undefined;
  /** Whether the clock stands still until the next commit. Never in a run with several seats. */
  waits(state: State): boolean;
  /** By seat. A seat that ends with null goes on no leaderboard. */
  scores(state: State): Score[];
  outcome(state: State): Outcome | undefined;
  /** Asked once the run has ended. By default, a run with one seat counts each of its badges. */
  feats?(state: State, seat: number): Feats;
  /** What a view or a bot may know. It may share data with the state, so it is read and never kept. */
  scene(state: State): Scene;
}
