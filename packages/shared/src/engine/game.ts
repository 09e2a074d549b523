import type { ZodMiniType } from 'zod/mini';
import type { Measure } from './measure.ts';
import type { Goals } from './progress.ts';
import type { Random } from './random.ts';
import type { BaseCue, BaseState, Rules, Setup } from './rules.ts';

/** What a room may choose, with the default first. */
export type Options = Record<string, readonly [string, ...string[]]>;

export interface Mode extends Measure {
  /** A mode with one seat follows its player's clock; any other follows the wall clock. */
  seats: { min: number; max: number };
  /** Whether a pause is worth something to the player, and so is counted. */
  realTime: boolean;
  /** What the mode's leaderboard orders by, if it has one. */
  ranking: 'score' | 'rating' | null;
  /** Everyone gets the same deal on the same UTC day. */
  daily?: true;
  /** Until its daily closes only its player may watch a run, since its commits could be copied. */
  hiddenForTheDay?: true;
  /** Every seat but the first is a bot's. */
  againstBots?: true;
  /** Beside the game's, and chosen before a run. */
  options?: Options;
  /** The options whose values are ranked together, on one leaderboard. */
  sharesBoard?: readonly string[];
  /** What the host of a private room may give each seat, with the even one first. The rules read it with `handicapOf`. */
  handicaps?: readonly [string, ...string[]];
}

/** The default export of a game's `game.ts`: all that the engine, the server and the site know of it. */
export interface Game<State extends BaseState = BaseState, Commit = unknown, Scene = unknown, Cue = BaseCue> {
  /** In addresses and in stored runs, so it never changes. */
  name: string;
  modes: Record<string, Mode>;
  /** Those of every mode. Each choice has its own leaderboards. */
  options: Options;
  /** They decide what a player may choose, and the rules never see them. */
  goals?: Goals;
  /** What only the server sets, for a rematch. A replay may name these and `options`, and nothing else. */
  rematchOptions?: Record<string, readonly string[]>;
  /** The shape of a commit: small plain data, never `null`. */
  commit: ZodMiniType<Commit>;
  /** Each commit must pass the host's `loadCheck` before the rules see it. A predicted one that fails is taken back. */
  serverCheck?: true;
  /** With false, a player's commit shows only once the server has accepted it. */
  predicted?: false;
  /** With several seats, a commit plays when it reaches the server, and not when it was made. */
  stampedOnArrival?: true;
  /** In a game by turns, when the present one began. A commit that was made before then is refused. */
  turnBeganMs?(state: State): number;
  rules: Rules<State, Commit, Scene, Cue>;
  /** Bots fill seats, play on the home page, and make sweeps and golden replays. */
  createBot?(setup: Setup, seat: BotSeat): Bot<Commit, Scene> | Promise<Bot<Commit, Scene>>;
  /** From the weakest up. Without this, a game's bot has the one level `normal`. */
  botLevels?: readonly [string, ...string[]];
  /** By default the first. */
  defaultBotLevel?: string;
}

/** From the weakest up. A game that has no bot has none. */
export const botLevelsOf = ({ createBot, botLevels }: Game): readonly string[] =>
  botLevels ?? (createBot ? ['normal'] : []);

/** Plays one seat of one run, from scenes alone. */
export interface Bot<Commit = unknown, Scene = unknown> {
  /** How often it looks at the scene. */
  everyMs: number;
  /** `botMs` is the time since it sat down, which passes also while the game waits. */
  decide(scene: Scene, botMs: number): Commit | undefined;
}

export interface BotSeat {
  seat: number;
  level: string;
  random: Random;
}

export const findMode = (game: Game, name: string): Mode | undefined =>
  Object.hasOwn(game.modes, name) ? game.modes[name] : undefined;

export const hasFirstTries = ({ daily, seats, ranking }: Mode): boolean =>
  daily === true && seats.max === 1 && ranking === 'score';

export const isSolo = (game: Game, mode: string): boolean => findMode(game, mode)?.seats.max === 1;

/** Whether the server tells a player of each of their commits that it accepts. */
export const answersCommits = ({ serverCheck, predicted }: Game): boolean =>
  serverCheck === true || predicted === false;
