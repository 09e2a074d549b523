import type { BaseState, Cell, Direction, Random } from 'hoofbeat/rules';

export const START_LENGTH = 3;
export const RING_STEPS = 96;
export const MAX_TURNS = 3;
export const TIME_LIMIT_MS = 20 * 60 * 1000;

/** What a head ran into: `body` is its own, `snake` another's, `head` another head. */
export type Crash = 'wall' | 'body' | 'snake' | 'head';
export type Ending = Crash | 'resigned' | 'board-full' | 'time-up' | 'last-alive' | 'died-together';

export interface Apple {
  /** `row * size + column` */
  cell: Cell;
  /** Steps until it rots, from 96 down to 1. */
  ring: number;
}

export interface Snake {
  /** Head first, each cell as `row * size + column`. A snake that is out keeps its last body for the view, but is no longer solid. */
  body: Cell[];
  /** Where the tail was before the last step. It is the tail's own cell if the snake grew or has not moved. */
  tailFrom: Cell;
  /** The direction of the last step. */
  heading: Direction;
  /** Queued turns; the first is the direction of the next step. */
  turns: Direction[];
  score: number;
  /** Its own, though any snake may eat it. Null while it has none. */
  apple: Apple | null;
  /** Quarter turns of the board from the first starting place to this snake's. */
  side: number;
  /** When it died or resigned. Null while it lives. */
  outAtMs: number | null;
}

export interface SnakeState extends BaseState {
  size: number;
  /** By seat. */
  snakes: Snake[];
  waiting: boolean;
  steppedAtMs: number;
  /** Step times come in half milliseconds, which add up here without drift. */
  nextStepHalfMs: number;
  /** Drawn ahead, so that the moment of eating cannot choose the next apple. */
  nextApple: Random;
  /** How many outer rings of cells have become wall. */
  closedRings: number;
  ending: Ending | null;
}

export interface SnakeScene {
  timeMs: number;
  /** The cells along a side of the board. Row 0 is the top, and column 0 the left. */
  size: number;
  /** By seat. */
  snakes: readonly Snake[];
  /** Nothing moves before the first direction. */
  waiting: boolean;
  /** A view glides between these two times. */
  steppedAtMs: number;
  nextStepAtMs: number;
  /** How many outer rings of cells have become wall. */
  closedRings: number;
  /** While the warning is on: when the next ring closes. */
  closesAtMs: number | null;
  ending: Ending | null;
}

export type SnakeCue = { atMs: number } & (
  | { kind: 'turn'; seat: number; direction: Direction }
  | { kind: 'eat'; seat: number; cell: Cell; owner: number }
  | { kind: 'rot'; seat: number; cell: Cell; lost: Cell | null }
  | { kind: 'crash'; seat: number; cell: Cell; into: Crash }
  | { kind: 'walls-warn' | 'walls-close' }
  | { kind: 'end'; ending: Ending }
);

export const isAlive = (snake: Snake): boolean => snake.outAtMs === null;
export const headOf = (snake: Snake): Cell => snake.body[0] as Cell;
export const isArena = (state: SnakeState): boolean => state.snakes.length > 1;
export const stepHalfMs = (length: number): number => Math.max(130, 250 - 3 * (length - START_LENGTH));
export const nextStepAtMs = (state: SnakeState): number => Math.ceil(state.nextStepHalfMs / 2);
