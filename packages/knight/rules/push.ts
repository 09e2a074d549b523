import { isOnBoard, knightHolds, movePiece, pieceAt, squaresOf } from './board.ts';
import { hearing } from './build.ts';
import { creditStat, emit, fired, type Run, seen } from './context.ts';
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
export function push(run: Run, self: Owned, pawn: Piece, toward: Offset): void {
  if (pawn.veteran || !isOnBoard(run.state, pawn)) return;
  const from = pawn.square;
  let [square, travelled] = [from, 0];
  let stop: Push['stop'] = null;
  while (travelled <= run.build.stats.push && !stop) {
    const next = shifted(square, toward);
    if (next === null) stop = edgeBeyond(square, toward);
    else stop = pieceAt(run.state, next) ?? (knightHolds(run.state, next) ? 'knight' : null);
    if (next !== null && !stop) [square, travelled] = [next, travelled + 1];
  }
  if (travelled > 0) movePiece(run, pawn, square, 'push');
  creditStat(run, 'push', stop ? travelled : travelled - 1, [square]);
  finish(run, self, { pawn, from, toward, travelled, stop });
}

/** Over a bottom corner counts as the bottom, which never captures. */
function edgeBeyond(square: Square, [columns, rows]: Offset): 'side' | 'end' {
  const column = columnOf(square) + columns;
  return (column < 0 || column > LAST) && rowOf(square) + rows <= LAST ? 'side' : 'end';
}

/** Pushes pawns up from the top row down, so that each makes room for the next. */
export function pushAllUp(run: Run, self: Owned, from: Square | null, pawns: Piece[]): void {
  const topFirst = pawns.toSorted((a, b) => a.square - b.square);
  fired(run, self, from, squaresOf(topFirst));
  for (const pawn of topFirst) push(run, self, pawn, UP);
}

/** Throws a pawn to a free square, which counts as a Push of 1 square. */
export function fling(run: Run, self: Owned, pawn: Piece, to: Square): void {
  const from = pawn.square;
  movePiece(run, pawn, to, 'fling');
  finish(run, self, { pawn, from, toward: direction(from, to), travelled: 1, stop: null });
}

function finish(run: Run, self: Owned, done: Push): void {
  const { pawn, from, toward, stop } = done;
  emit(run, { kind: 'push', piece: seen(pawn), from, toward, stopped: stop !== null }, self.id);
  if (stop && typeof stop === 'object') meet(run, pawn, stop);
  for (const other of hearing(run, 'onPush')) other.item.onPush(run, other, done);
}
