import { addPiece, freeSquares } from '../board.ts';
import { type Context, emit, seen } from '../context.ts';
import { type Offset, shifted } from '../squares.ts';
import type { Piece } from '../state.ts';
import { traitsOf } from './enemies.ts';

/** Never lower than the splitter stood, so that taking one brings no escape nearer. */
const PLACES: readonly Offset[] = [
  [-1, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [0, -1],
];

/** A captured splitter leaves pawns on the first free squares about it. */
export function split(ctx: Context, pawn: Piece): void {
  const { splitsInto } = traitsOf(pawn);
  if (splitsInto === 0) return;
  const from = pawn.square;
  const places = PLACES.flatMap((offset) => shifted(from, offset) ?? []);
  const targets = freeSquares(ctx.state, places).slice(0, splitsInto);
  emit(ctx, { kind: 'split', from, targets });
  for (const square of targets)
    emit(ctx, { kind: 'spawn', piece: seen(addPiece(ctx, 'pawn', square, { from, motion: 'hop' })) });
}
