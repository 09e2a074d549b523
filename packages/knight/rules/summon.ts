import type { Context } from './context.ts';
import type { Owned } from './item.ts';
import type { Square } from './squares.ts';

/** Puts an item's summon on a square, whatever it was doing. */
export function placeSummon(ctx: Context, { memory }: Owned, square: Square): void {
  memory.summon = { square, from: square, movedMs: ctx.showMs, armed: false };
}

export function moveSummon(ctx: Context, { memory: { summon } }: Owned, to: Square): void {
  if (!summon || summon.square === to) return;
  summon.from = summon.square;
  summon.square = to;
  summon.movedMs = ctx.showMs;
}
