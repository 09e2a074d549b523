import { type Cell, neighbour } from 'hoofbeat/rules';
import { ageApples, dealApples } from './apples.ts';
import {
  type Crash,
  type Ending,
  headOf,
  isAlive,
  isArena,
  type Snake,
  type SnakeCue,
  type SnakeState,
  stepHalfMs,
} from './state.ts';
import { closeWalls, isWall } from './walls.ts';

export function step(state: SnakeState, out: SnakeCue[]): void {
  takeTurns(state);
  closeWalls(state, out);
  ageApples(state, out);
  dealApples(state);
  moveHeads(state, out);
  dealApples(state);
  judge(state, out);
  scheduleStep(state);
}

export function putOut(state: SnakeState, snake: Snake): void {
  snake.outAtMs = state.timeMs;
  snake.turns = [];
  if (isArena(state)) snake.apple = null;
}

export function end(state: SnakeState, ending: Ending, out: SnakeCue[]): void {
  state.ending = ending;
  out.push({ kind: 'end', atMs: state.timeMs, ending });
}

function takeTurns({ snakes }: SnakeState): void {
  for (const snake of snakes) snake.heading = snake.turns.shift() ?? snake.heading;
}

interface Move {
  seat: number;
  snake: Snake;
  to: Cell;
  /** The seat whose apple lies where the move leads, or -1. */
  owner: number;
  into: Crash | undefined;
}

// A server takes a hundred thousand steps a second, so what follows makes few lists, and grows none.

/** Every move is judged on the board as it stood, before any is made. */
function moveHeads(state: SnakeState, out: SnakeCue[]): void {
  const atMs = state.timeMs;
  const { snakes } = state;
  const moves = (snakes.every(isAlive) ? snakes : snakes.filter(isAlive)).map((snake) =>
    moveOf(state, snake),
  );
  for (const move of moves) move.into = crashOf(state, move, moves);
  for (const { seat, snake, to, owner, into } of moves) {
    snake.tailFrom = snake.body.at(-1) as Cell;
    if (into) {
      putOut(state, snake);
      out.push({ kind: 'crash', atMs, seat, cell: headOf(snake), into });
      if (!isArena(state)) end(state, into, out);
      continue;
    }
    slide(snake.body, to);
    const robbed = owner === -1 ? undefined : snakes[owner];
    if (robbed) {
      snake.body.push(snake.tailFrom);
      robbed.apple = null;
      snake.score++;
      out.push({ kind: 'eat', atMs, seat, cell: to, owner });
    }
  }
}

function slide(body: Cell[], head: Cell): void {
  for (let segment = body.length - 1; segment > 0; segment--) body[segment] = body[segment - 1] as Cell;
  body[0] = head;
}

function moveOf({ snakes, size }: SnakeState, snake: Snake): Move {
  const to = neighbour(headOf(snake), snake.heading, size);
  let owner = snakes.length - 1;
  while (owner >= 0 && snakes[owner]?.apple?.cell !== to) owner--;
  return { seat: snakes.indexOf(snake), snake, to, owner, into: undefined };
}

function meetsHead(move: Move, moves: Move[]): boolean {
  for (const other of moves) if (other !== move && other.to === move.to) return true;
  return false;
}

function crashOf(state: SnakeState, move: Move, moves: Move[]): Crash | undefined {
  if (isWall(state, move.to)) return 'wall';
  if (meetsHead(move, moves)) return 'head';
  for (const other of moves) {
    const { body } = other.snake;
    const segment = body.indexOf(move.to);
    if (segment === -1) continue;
    const tailStays = other.owner !== -1 && !meetsHead(other, moves);
    if (segment === body.length - 1 && !tailStays) continue;
    if (other === move) return 'body';
    return segment === 0 && other.to === headOf(move.snake) ? 'head' : 'snake';
  }
  return undefined;
}

function judge(state: SnakeState, out: SnakeCue[]): void {
  if (isArena(state)) {
    const alive = state.snakes.filter(isAlive);
    if (alive.length < 2) end(state, alive.length === 1 ? 'last-alive' : 'died-together', out);
  } else if (!state.ending && state.snakes[0]?.apple === null) {
    end(state, 'board-full', out);
  }
}

function scheduleStep(state: SnakeState): void {
  let longest = 0;
  for (const snake of state.snakes) if (isAlive(snake)) longest = Math.max(longest, snake.body.length);
  state.steppedAtMs = state.timeMs;
  state.nextStepHalfMs += stepHalfMs(longest);
}
