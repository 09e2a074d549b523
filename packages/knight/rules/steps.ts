import { isReserved, knightHolds, pieceAt } from './board.ts';
import { hearing } from './build.ts';
import type { Context } from './context.ts';
import { traitsOf } from './enemies/enemies.ts';
import { isBoss } from './ids.ts';
import type { Owned } from './item.ts';
import type { PieceKind } from './scene.ts';
import { columnOf, LAST, rowOf, type Square, shifted } from './squares.ts';
import type { Piece, State } from './state.ts';

const ROWS_PER_STEP: Record<PieceKind, number> = {
  pawn: 1,
  skull: 1,
  drop: 1,
  ally: -1,
  pony: 0,
  coin: 0,
  flame: 0,
  trap: 0,
};

/** The way that a heading goes from a square: it turns at a side edge. */
export function headingFrom(square: Square, heading: number): number {
  const column = columnOf(square) + heading;
  return column < 0 || column > LAST ? -heading : heading;
}

/** The square in front of a piece, or null at the edge. What has waited long jumps over the knight or a pony. */
export function squareAhead(state: State, piece: Piece, from = piece.square): Square | null {
  const rows = ROWS_PER_STEP[piece.kind];
  const ahead = shifted(from, [headingFrom(from, piece.heading), rows]);
  if (ahead === null || rows <= 0 || piece.age < state.terms.veteranBeats) return ahead;
  return knightHolds(state, ahead) || pieceAt(state, ahead, 'pony') ? shifted(ahead, [0, rows]) : ahead;
}

/** Whether the knight keeps a piece out of a square. */
export const isBarred = (state: State, piece: Piece, square: Square): boolean =>
  piece.kind === 'ally' ? isReserved(state, square) : knightHolds(state, square);

/** Whether a piece sits out its next step, whatever is ahead of it. */
export function sitsOut({ knight }: State, piece: Piece): boolean {
  if (piece.kind === 'skull') return knight.airborne && knight.to === piece.square;
  if (isBoss(piece.enemy)) return true;
  return ROWS_PER_STEP[piece.kind] === 0 || piece.frozenBeats > 0 || piece.stunBeats > 0 || piece.resting;
}

/** The item that keeps a pawn from stepping. */
export function holderOf(ctx: Context, piece: Piece): Owned | undefined {
  if (piece.kind !== 'pawn' || piece.veteran) return undefined;
  for (const self of hearing(ctx, 'holds')) if (self.item.holds(ctx, self, piece)) return self;
  return undefined;
}

/** Where the next march takes a piece: its own square if it waits, and null if it steps off the board. */
export function nextSquare(ctx: Context, piece: Piece): Square | null {
  const { state } = ctx;
  if (sitsOut(state, piece) || holderOf(ctx, piece)) return piece.square;
  let square = piece.square;
  for (let steps = traitsOf(piece).steps; steps > 0; steps--) {
    const ahead = squareAhead(state, piece, square);
    if (ahead === null) return square === piece.square ? null : square;
    if (isBarred(state, piece, ahead)) break;
    const other = pieceAt(state, ahead);
    if (other) return makesWay(ctx, other, piece) ? ahead : square;
    square = ahead;
  }
  return square;
}

function makesWay(ctx: Context, other: Piece, piece: Piece): boolean {
  if (other.kind === 'trap') return true;
  // Skulls step first, so a skull finds the pawn ahead of it still there.
  if (piece.kind === 'skull' && other.kind !== 'skull') return false;
  return ROWS_PER_STEP[other.kind] === ROWS_PER_STEP[piece.kind] && nextSquare(ctx, other) !== other.square;
}

/** The beats until a pawn steps off, if nothing gets in its way. Of the freezes, only a Water Gun's counts. */
export const beatsToEscape = (pawn: Piece): number =>
  (Math.ceil((LAST - rowOf(pawn.square)) / traitsOf(pawn).steps) + 1) * (pawn.slow ? 2 : 1) +
  (pawn.casing === 'water' ? pawn.frozenBeats : 0);
