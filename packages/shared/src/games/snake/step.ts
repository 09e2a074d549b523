import { type Cell, neighbour } from '../grid.ts';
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
}

/** Every move is judged on the board as it stood, before any is made. */
function moveHeads(state: SnakeState, out: SnakeCue[]): void {
  const atMs = state.timeMs;
  const moves = state.snakes
    .map((snake, seat) => ({ seat, snake, to: neighbour(headOf(snake), snake.heading, state.size) }))
    .filter(({ snake }) => isAlive(snake));
  const judged = moves.map((move) => ({
    move,
    into: crashOf(state, move, moves),
    owner: ownerOf(state, move),
  }));
  for (const { move, into, owner } of judged) {
    const { seat, snake, to } = move;
    snake.tailFrom = snake.body.at(-1) as Cell;
    if (into) {
      putOut(state, snake);
      out.push({ kind: 'crash', atMs, seat, cell: headOf(snake), into });
      if (!isArena(state)) end(state, into, out);
      continue;
    }
    snake.body.unshift(to);
    const robbed = state.snakes[owner];
    if (robbed) {
      robbed.apple = null;
      snake.score++;
      out.push({ kind: 'eat', atMs, seat, cell: to, owner });
    } else {
      snake.body.pop();
    }
  }
}

/** The seat whose apple lies where the move leads, or -1. */
const ownerOf = (state: SnakeState, { to }: Move): number =>
  state.snakes.findIndex(({ apple }) => apple?.cell === to);

const meetsHead = (move: Move, moves: Move[]): boolean =>
  moves.some((other) => other !== move && other.to === move.to);

function crashOf(state: SnakeState, move: Move, moves: Move[]): Crash | undefined {
  if (isWall(state, move.to)) return 'wall';
  if (meetsHead(move, moves)) return 'head';
  for (const other of moves) {
    const { body } = other.snake;
    const segment = body.indexOf(move.to);
    if (segment === -1) continue;
    const tailStays = ownerOf(state, other) !== -1 && !meetsHead(other, moves);
    if (segment === body.length - 1 && !tailStays) continue;
    if (other === move) return 'body';
    return segment === 0 && other.to === headOf(move.snake) ? 'head' : 'snake';
  }
  return undefined;
}

function judge(state: SnakeState, out: SnakeCue[]): void {
  const alive = state.snakes.filter(isAlive);
  if (isArena(state)) {
    if (alive.length < 2) end(state, alive.length === 1 ? 'last-alive' : 'died-together', out);
  } else if (alive[0]?.apple === null) {
    end(state, 'board-full', out);
  }
}

function scheduleStep(state: SnakeState): void {
  const longest = state.snakes.reduce(
    (most, snake) => Math.max(most, isAlive(snake) ? snake.body.length : 0),
    0,
  );
  state.steppedAtMs = state.timeMs;
  state.nextStepHalfMs += stepHalfMs(longest);
}
