import type { Bot, BotSeat } from './game.ts';
import type { Result } from './log.ts';
import type { Program, ProgramTerms } from './program.ts';
import type { BaseCue, Preset, Refusal, Setup } from './rules.ts';

/** The default export of a game's `host.ts`: the parts that only the server and its commands load. */
export interface Host {
  /** Takes the place of the game's own, for a bot that needs what a page cannot have. The game lists its levels. */
  createBot?(setup: Setup, seat: BotSeat): Promise<Bot>;
  /** Loads the check of a game with `serverCheck`, which each commit must pass before the rules see it. */
  loadCheck?(setup: Setup): Promise<Check>;
  /** What a player may have meant by a commit that the check refused. */
  suggest?(setup: Setup, commit: unknown): Promise<string[]>;
  /** The options in which a rematch differs from the run that ended in this scene. Seats stay as they were. */
  rematchOptions?(scene: unknown): Record<string, string>;
  /**
   * Numbers what a seat has to decide now, or gives undefined if there is nothing. A program is asked once for each
   * number. By default it is asked 20 times a second.
   */
  decisionOf?(scene: unknown, seat: number): number | undefined;
  /** Reaches a program that is given by its URL. Only commands call it. */
  programAt?(url: string, terms: ProgramTerms): Promise<Program>;
  /** What `hoofbeat sweep` plays and reports, if that is more than plain runs of each mode. */
  sweep?: SweepPlan;
  /** What `hoofbeat sweep --balance` plays and reports. */
  balance?: SweepPlan;
}

export type Check = (commit: unknown) => Refusal | undefined;

/** One kind of run in a sweep, played once for each seed. */
export interface SweepCase {
  name: string;
  mode: string;
  level: string;
  options?: Record<string, string>;
  preset: Preset;
}

export interface SweptCase extends SweepCase {
  results: Result[];
  /** How often each name that `tally` gave came up, over all the runs. */
  tallies: Map<string, number>;
}

/** A figure that a game should reach, beside the one that it does. */
export interface Target {
  name: string;
  wanted: string;
  measured: string;
  met: boolean;
}

export interface SweepPlan {
  /** `items` is the command's `--items` list, if given. An unknown name throws. */
  cases(items: string[] | undefined): SweepCase[];
  tally(cue: BaseCue): string | undefined;
  /** Extra columns for a case's row in the report, and what makes it a failure, if anything does. */
  judge(swept: SweptCase, all: SweptCase[]): { columns: Record<string, string | number>; failure?: string };
  /** Plays runs of its own, unless `--items` names some items. A target that is not met is a failure. */
  targets?(seeds: number[]): Target[];
}
