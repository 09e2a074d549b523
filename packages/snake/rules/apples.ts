import { below, type Cell, fork, hasCell, rotated } from 'hoofbeat/rules';
import { isAlive, RING_STEPS, type Snake, type SnakeCue, type SnakeState, START_LENGTH } from './state.ts';
import { isWall } from './walls.ts';

const needsApple = (snake: Snake): boolean => isAlive(snake) && snake.apple === null;

export function dealApples(state: SnakeState): void {
  if (state.snakes.some(needsApple)) deal(state);
}

/**
 * Gives an apple to every living snake without one. All share each drawn cell, turned to their own
 * side of the board, so no two want the same cell and the order of the seats decides nothing.
 */
function deal(state: SnakeState): void {
  const { snakes, size, nextApple: random } = state;
  state.nextApple = fork(state.deal);
  const taken = new Set(snakes.filter(isAlive).flatMap(({ body }) => body));
  const isFree = (cell: Cell): boolean =>
    !taken.has(cell) && !isWall(state, cell) && !snakes.some(({ apple }) => apple?.cell === cell);
  while (snakes.some(needsApple) && hasCell(size, isFree)) {
    const drawn = below(random, size * size);
    for (const snake of snakes.filter(needsApple)) {
      const cell = rotated(drawn, snake.side, size);
      if (isFree(cell)) snake.apple = { cell, ring: RING_STEPS };
    }
  }
}

export function ageApples(state: SnakeState, out: SnakeCue[]): void {
  for (const snake of state.snakes) {
    if (!snake.apple || --snake.apple.ring > 0) continue;
    const lost = snake.body.length > START_LENGTH ? (snake.body.pop() as Cell) : null;
    out.push({
      kind: 'rot',
      atMs: state.timeMs,
      seat: state.snakes.indexOf(snake),
      cell: snake.apple.cell,
      lost,
    });
    snake.apple = null;
  }
}
