import type { Run } from './context.ts';
import type { Owned } from './item.ts';
import type { Square } from './squares.ts';

/** Puts an item's summon on a square, whatever it was doing. */
export function placeSummon(run: Run, { memory }: Owned, square: Square): void {
  memory.summon = { square, from: square, movedMs: run.showMs, armed: false };
}

export function moveSummon(run: Run, { memory: { summon } }: Owned, to: Square): void {
  if (!summon || summon.square === to) return;
  summon.from = summon.square;
  summon.square = to;
  summon.movedMs = run.showMs;
}
