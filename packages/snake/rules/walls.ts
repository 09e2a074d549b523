import { type Cell, columnOf, OUTSIDE, rowOf } from 'hoofbeat/rules';
import { isArena, type SnakeCue, type SnakeState } from './state.ts';

const FIRST_CLOSING_MS = 120_000;
const CLOSING_EVERY_MS = 10_000;
const WARNING_MS = 3000;

export function isWall({ size, closedRings }: { size: number; closedRings: number }, cell: Cell): boolean {
  if (cell === OUTSIDE) return true;
  const column = columnOf(cell, size);
  const row = rowOf(cell, size);
  return Math.min(column, row, size - 1 - column, size - 1 - row) < closedRings;
}

/** When the next ring closes, if by `timeMs` the players have been warned of it. */
export function warnedClosingMs(state: SnakeState, timeMs: number): number | null {
  const closesAtMs = FIRST_CLOSING_MS + state.closedRings * CLOSING_EVERY_MS;
  return isArena(state) && timeMs >= closesAtMs - WARNING_MS ? closesAtMs : null;
}

/** A ring kills only the heads that step into it. An apple under it is dealt again at no cost. */
export function closeWalls(state: SnakeState, out: SnakeCue[]): void {
  const atMs = state.timeMs;
  const closesAtMs = warnedClosingMs(state, atMs);
  if (closesAtMs === null) return;
  if (warnedClosingMs(state, state.steppedAtMs) === null) out.push({ kind: 'walls-warn', atMs });
  if (atMs < closesAtMs) return;
  state.closedRings++;
  for (const snake of state.snakes) {
    if (snake.apple && isWall(state, snake.apple.cell)) snake.apple = null;
  }
  out.push({ kind: 'walls-close', atMs });
}
