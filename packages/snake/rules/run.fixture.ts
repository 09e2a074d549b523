import { readDrawing } from '@hoofbeat/shared/helpers/drawing.fixture.ts';
import type { Outcome, Refusal } from 'hoofbeat/rules';
import { type Cell, Direction } from 'hoofbeat/rules';
import { seededRun } from 'hoofbeat/testing';
import snake from '../game.ts';
import { nextStepAtMs, RING_STEPS, type Snake, type SnakeCue, type SnakeState } from './state.ts';

const { rules } = snake;

export interface Run {
  state: SnakeState;
  cues: SnakeCue[];
  snake(seat?: number): Snake;
  press(direction: keyof typeof Direction, seat?: number): Refusal | undefined;
  step(count?: number): void;
  outcome(): Outcome | undefined;
}

export function startRun(mode: string, seats = 1, seed = 1): Run {
  const state = rules.start(seededRun(snake, mode, seed, { seats }).header);
  const cues: SnakeCue[] = [];
  return {
    state,
    cues,
    snake: (seat = 0) => state.snakes[seat] as Snake,
    press: (direction, seat = 0) => rules.apply(state, seat, Direction[direction], cues),
    step(count = 1) {
      for (let done = 0; done < count; done++) rules.advance(state, nextStepAtMs(state), cues);
    },
    outcome: () => rules.outcome(state),
  };
}

/** A run under way. Heads are `A` to `D` by seat, and their apples `a` to `d`; an apple not drawn is far away. */
export function drawnRun(text: string): Run {
  const heads = [...'ABCD'].filter((head) => text.includes(head));
  const run = startRun(heads.length > 1 ? 'arena' : 'classic', heads.length);
  const { size } = run.state;
  const drawing = readDrawing(text, size);
  run.state.waiting = false;
  for (const [seat, head] of heads.entries()) {
    const cell: Cell = drawing.cellsOf(head.toLowerCase())[0] ?? size * (size - 3) - 3 - seat;
    Object.assign(run.snake(seat), drawing.snakeAt(head), { apple: { cell, ring: RING_STEPS } });
  }
  return run;
}

/** Goes round a square of four cells, clockwise, with every living snake. */
export function circle(run: Run, steps: number): void {
  for (let done = 0; done < steps && !run.outcome(); done++) {
    for (const snake of run.state.snakes) snake.turns = [((snake.heading + 1) % 4) as Direction];
    run.step();
  }
}

export const bodyIn = (text: string, run: Run, head = 'A'): Cell[] =>
  readDrawing(text, run.state.size).snakeAt(head).body;
