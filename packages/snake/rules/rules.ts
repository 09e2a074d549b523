import type { Outcome, Refusal, Rules, Setup } from 'hoofbeat/rules';
import {
  below,
  type Cell,
  cellAt,
  Direction,
  fork,
  opposite,
  rotated,
  startState,
  straightBody,
  turned,
} from 'hoofbeat/rules';
import { dealApples } from './apples.ts';
import {
  isAlive,
  MAX_TURNS,
  nextStepAtMs,
  type Snake,
  type SnakeCue,
  type SnakeScene,
  type SnakeState,
  START_LENGTH,
  stepHalfMs,
  TIME_LIMIT_MS,
} from './state.ts';
import { end, putOut, step } from './step.ts';
import { warnedClosingMs } from './walls.ts';

const ALONE = { size: 24, column: 12, row: 12 };
// Off the middle row, so that snakes which go straight on pass each other.
const ARENA = { size: 32, column: 5, row: 13 };

export const snakeRules: Rules<SnakeState, Direction, SnakeScene, SnakeCue> = {
  version: 1,
  start,
  advance,
  apply,
  resign,
  waits: (state) => state.waiting,
  scores: (state) => state.snakes.map((snake) => snake.score),
  outcome,
  scene,
};

function start(setup: Setup): SnakeState {
  const { seats } = setup;
  const { size, column, row } = seats === 1 ? ALONE : ARENA;
  const { timeMs, deal, luck } = startState(setup);
  // Of three snakes one starts between the others, and luck says which.
  const shift = seats === 3 ? below(luck, seats) : 0;
  const sides = Array.from({ length: seats }, (_, seat) => (seats === 2 ? seat * 2 : (seat + shift) % seats));
  const state: SnakeState = {
    timeMs,
    deal,
    luck,
    size,
    snakes: sides.map((side) => laySnake(cellAt(column, row, size), side, size)),
    waiting: seats === 1,
    steppedAtMs: 0,
    nextStepHalfMs: stepHalfMs(START_LENGTH),
    nextApple: fork(deal),
    closedRings: 0,
    ending: null,
  };
  dealApples(state);
  return state;
}

function laySnake(firstHead: Cell, side: number, size: number): Snake {
  const heading = turned(Direction.right, side);
  const body = straightBody(rotated(firstHead, side, size), heading, START_LENGTH, size);
  return {
    body,
    tailFrom: body.at(-1) as Cell,
    heading,
    turns: [],
    score: 0,
    apple: null,
    side,
    outAtMs: null,
  };
}

function advance(state: SnakeState, toMs: number, out: SnakeCue[]): void {
  const untilMs = Math.min(toMs, TIME_LIMIT_MS);
  while (!state.waiting && !state.ending && nextStepAtMs(state) <= untilMs) {
    state.timeMs = nextStepAtMs(state);
    step(state, out);
  }
  if (state.waiting || state.ending) return;
  state.timeMs = untilMs;
  if (untilMs === TIME_LIMIT_MS) end(state, 'time-up', out);
}

function apply(state: SnakeState, seat: number, direction: Direction, out: SnakeCue[]): Refusal | undefined {
  const snake = state.snakes[seat];
  if (!snake || !isAlive(snake)) return 'seat-out';
  if (snake.turns.length === MAX_TURNS) return 'queue-full';
  const last = snake.turns.at(-1) ?? snake.heading;
  if (direction !== last && direction !== opposite(last)) {
    snake.turns.push(direction);
    out.push({ kind: 'turn', atMs: state.timeMs, seat, direction });
  } else if (!state.waiting) {
    return 'not-a-turn';
  }
  state.waiting = false;
  return undefined;
}

function resign(state: SnakeState, seat: number, out: SnakeCue[]): Refusal | undefined {
  const snake = state.snakes[seat];
  if (!snake || !isAlive(snake)) return 'seat-out';
  putOut(state, snake);
  state.waiting = false;
  if (state.snakes.filter(isAlive).length < 2) end(state, 'resigned', out);
  return undefined;
}

function outcome({ ending, snakes }: SnakeState): Outcome | undefined {
  if (!ending) return undefined;
  const places = snakes.map((snake) => 1 + snakes.filter((other) => beats(other, snake)).length);
  return { ending, places, badges: [] };
}

/** Lasting longer comes first, and then the score. */
function beats(snake: Snake, other: Snake): boolean {
  if (snake.outAtMs === other.outAtMs) return snake.score > other.score;
  return (snake.outAtMs ?? Infinity) > (other.outAtMs ?? Infinity);
}

function scene(state: SnakeState): SnakeScene {
  const { timeMs, size, snakes, waiting, steppedAtMs, closedRings, ending } = state;
  return {
    timeMs,
    size,
    snakes,
    waiting,
    steppedAtMs,
    nextStepAtMs: nextStepAtMs(state),
    closedRings,
    closesAtMs: warnedClosingMs(state, steppedAtMs),
    ending,
  };
}
