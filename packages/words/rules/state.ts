import type { BaseState, Cell, Direction, Random } from 'hoofbeat/rules';
import type { Language } from './spelling.ts';

export const SIZE = 16;
export const START_LENGTH = 3;
export const STEP_MS = 140;

/** What is played for someone whose turn runs out: three letters that go straight on. */
export const TIMED_OUT_WORD = '···';

/** A collision darkens a snake from head to tail. */
export const WAVE = { betweenMs: 50, segmentMs: 300 };
export const waveMs = (length: number): number => (length - 1) * WAVE.betweenMs + WAVE.segmentMs;

/** What a head ran into: `body` is its own, `snake` the other player's. */
export type Obstacle = 'wall' | 'body' | 'snake' | 'rock';
export type Ending = Obstacle | 'no-lives' | 'resigned';

export interface Player {
  /** Head first. Here and elsewhere a cell is `row * 16 + column`, from the top left. */
  body: Cell[];
  /** Where the tail was before the last step. It is the tail's own cell if the snake grew or has not moved. */
  tailFrom: Cell;
  heading: Direction;
  score: number;
  /** Only a duel has lives. */
  lives: number | null;
}

/** A word, as far as it has been played. */
export interface Play {
  seat: number;
  word: string;
  /** How many letters have been played, counting one that collided. */
  steps: number;
  fruit: number;
  points: number;
  collision: Obstacle | null;
}

/** A moment at which a duel has something to teach a seat. Each is noted once. */
export interface Hint {
  name: 'collision' | 'last-life' | 'heart';
  seat: number;
}

/** What lies on the board. */
export interface BoardContents {
  /** By seat. */
  players: Player[];
  fruit: Cell[];
  hearts: Cell[];
  rocks: Cell[];
}

export interface WordsScene extends BoardContents {
  timeMs: number;
  language: Language;
  /** Counted from 1, over both players. */
  turn: number;
  /** The seat whose turn it is. */
  mover: number;
  /** The seat that had the first turn. */
  first: number;
  phase: 'typing' | 'moving' | 'collided';
  /** When the turn began, the last step was taken or the snake collided. */
  sinceMs: number;
  /** When the turn runs out, the next step is taken or the snake is laid again. `null` while no clock runs. */
  dueAtMs: number | null;
  /** Oldest first. Outside the `typing` phase, the last is the one being played. */
  plays: Play[];
  hints: Hint[];
  ending: Ending | null;
}

export interface WordsState extends BaseState, WordsScene {
  /** The multiples of 1000 points that have had their heart. */
  heartsDealt: number;
  /** Both are drawn ahead, so that the moment of a word cannot choose what appears after it. */
  nextFruit: Random[];
  nextLuck: Random;
  resigned: number | null;
}

export type WordsCue = { atMs: number } & (
  | { kind: 'turn' | 'word' | 'time-out' | 'laid'; seat: number }
  | { kind: 'step'; seat: number; turned: boolean }
  | { kind: 'eat'; seat: number; cell: Cell; combo: number; points: number }
  | { kind: 'heart-taken'; seat: number; cell: Cell }
  | { kind: 'collision'; seat: number; cell: Cell; into: Obstacle }
  | { kind: 'fruit-dealt' | 'heart-dealt' | 'rock-dealt'; cell: Cell }
  | { kind: 'end'; ending: Ending }
);

export const headOf = ({ body }: { body: readonly Cell[] }): Cell => body[0] as Cell;
export const moverOf = ({ players, mover }: WordsScene): Player => players[mover] as Player;

/** Plays are only ever added, so each is read once. Searching them for every word would make a long replay slow. */
const indexes = new WeakMap<object, { words: Set<string>; count: number }>();

export function isUsed({ plays }: WordsScene, word: string): boolean {
  const index = indexes.get(plays) ?? { words: new Set(), count: 0 };
  for (const play of plays.slice(index.count)) index.words.add(play.word);
  index.count = plays.length;
  indexes.set(plays, index);
  return index.words.has(word);
}
