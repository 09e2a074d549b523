import type { Score } from './measure.ts';
import type { Outcome, Setup } from './rules.ts';

/** The start of a run's log. Room, run and replay share its id. */
export interface Header extends Setup {
  id: string;
  game: string;
  version: number;
}

/** One line of a run's log. */
export interface Entry {
  timeMs: number;
  seat: number;
  /** The game's commit, or `RESIGN`. */
  commit: unknown;
}

export const RESIGN = null;

/** Cosmetic tracks, which are stored beside the log and never reach the rules. */
export const Track = { aim: 0, mark: 1 } as const;
export type Track = (typeof Track)[keyof typeof Track];
export type Sample = [timeMs: number, track: Track, value: number];

export interface Result extends Required<Outcome> {
  scores: Score[];
  durationMs: number;
}

/** The order of the log. Sorting is stable, so one seat's commits at one time keep their order. */
export const byLogOrder = (a: Entry, b: Entry): number => a.timeMs - b.timeMs || a.seat - b.seat;

/** Samples are timed to a multiple of this, which halves what they cost in a replay file. */
export const SAMPLE_TICK_MS = 50;

export const secondOf = (timeMs: number): number => Math.floor(timeMs / 1000);
