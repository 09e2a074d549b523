import type { Score } from '@hoofbeat/shared/engine/measure.ts';

/** What all games of a ladder share. It is plain data, since it goes to other processes. */
export interface Plan {
  game: string;
  mode: string;
  options: Record<string, string>;
  /** Each a built-in level, a command or a URL. */
  bots: string[];
  /** Those that forfeit without being started. */
  absent: number[];
  /** Whether a command's process plays all runs of a batch. */
  reusesCommands: boolean;
  timeoutMs: number;
  resignAtMs: number;
  /** The folder for replays, if they are kept. */
  replays: string | undefined;
}

/** How one bot did in one run. */
export interface SeatResult {
  game: number;
  bot: number;
  score: Score;
  /** Null where the scores decide: alone, or in a game that was cut short. */
  place: number | null;
  /** How many scenes a program answered. */
  answers: number;
  hasForfeited: boolean;
}

/** Hears of each run, and what is said by and about the programs. */
export interface Listener {
  played(results: SeatResult[]): void;
  show(bot: string, line: string): void;
  warn(bot: string, kind: string, message: string): void;
}
