import { freeSquares } from '../board.ts';
import type { Context } from '../context.ts';
import type { BossMove } from '../scene.ts';
import { cheapest, columnOf, rowOf, rowSquares, type Square } from '../squares.ts';
import type { Boss, State } from '../state.ts';

/** How a boss fights. It spends `rowBeats` on each row, and on the last of them it advances. */
export interface Tactics {
  rowBeats: number;
  /** Its move for a beat of that time, from 0. */
  plan(ctx: Context, boss: Boss, beat: number): BossMove;
  /** The column in which it enters the next row, if not its own. */
  entersAt?: number;
}

export const rest = (): BossMove => ({ kind: 'rest', squares: [] });

export const nearestFree = (state: State, row: number, column: number): Square | undefined =>
  cheapest(freeSquares(state, rowSquares(row)), (square) => Math.abs(columnOf(square) - column));

/** A move along its row, over whatever is there, to the free square nearest to a column. */
export function slideToward(state: State, boss: Boss, column: number): BossMove {
  const to = column === columnOf(boss.square) ? undefined : nearestFree(state, rowOf(boss.square), column);
  return to === undefined ? rest() : { kind: 'slide', squares: [to] };
}
