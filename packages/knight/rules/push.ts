import { isOnBoard, knightHolds, movePiece, pieceAt, squaresOf } from './board.ts';
import { hearing } from './build.ts';
import { type Context, creditStat, emit, fired, seen } from './context.ts';
import type { Owned } from './item.ts';
import { meet } from './meetings.ts';
import { columnOf, direction, LAST, type Offset, rowOf, type Square, shifted, UP } from './squares.ts';
import type { Piece } from './state.ts';

export interface Push {
  pawn: Piece;
  from: Square;
  toward: Offset;
  travelled: number;
  /** What stopped it, if it fell short. */
  stop: Piece | 'knight' | 'side' | 'end' | null;
}

/** Moves a pawn 1 + the Push stat squares, one at a time, until something stops it. */
export function push(ctx: Context, self: Owned, pawn: Piece, toward: Offset): void {
  if (pawn.veteran || !isOnBoard(ctx.state, pawn)) return;
  const from = pawn.square;
  let [square, travelled] = [from, 0];
  let stop: Push['stop'] = null;
  while (travelled <= ctx.build.stats.push && !stop) {
    const next = shifted(square, toward);
    if (next === null) stop = edgeBeyond(square, toward);
    else stop = pieceAt(ctx.state, next) ?? (knightHolds(ctx.state, next) ? 'knight' : null);
    if (next !== null && !stop) [square, travelled] = [next, travelled + 1];
  }
  if (travelled > 0) movePiece(ctx, pawn, square, 'push');
  creditStat(ctx, 'push', stop ? travelled : travelled - 1, [square]);
  finish(ctx, self, { pawn, from, toward, travelled, stop });
}

/** Over a bottom corner counts as the bottom, which never captures. */
function edgeBeyond(square: Square, [columns, rows]: Offset): 'side' | 'end' {
  const column = columnOf(square) + columns;
  return (column < 0 || column > LAST) && rowOf(square) + rows <= LAST ? 'side' : 'end';
}

/** Pushes pawns up from the top row down, so that each makes room for the next. */
export function pushAllUp(ctx: Context, self: Owned, from: Square | null, pawns: Piece[]): void {
  const topFirst = pawns.toSorted((a, b) => a.square - b.square);
  fired(ctx, self, from, squaresOf(topFirst));
  for (const pawn of topFirst) push(ctx, self, pawn, UP);
}

/** Throws a pawn to a free square, which counts as a Push of 1 square. */
export function fling(ctx: Context, self: Owned, pawn: Piece, to: Square): void {
  const from = pawn.square;
  movePiece(ctx, pawn, to, 'fling');
  finish(ctx, self, { pawn, from, toward: direction(from, to), travelled: 1, stop: null });
}

function finish(ctx: Context, self: Owned, done: Push): void {
  const { pawn, from, toward, stop } = done;
  emit(ctx, { kind: 'push', piece: seen(pawn), from, toward, stopped: stop !== null }, self.id);
  if (stop && typeof stop === 'object') meet(ctx, pawn, stop);
  for (const other of hearing(ctx, 'onPush')) other.item.onPush(ctx, other, done);
}
