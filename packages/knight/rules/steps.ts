import { isReserved, knightHolds, pieceAt } from './board.ts';
import { hearing } from './build.ts';
import type { Run } from './context.ts';
import type { Owned } from './item.ts';
import type { PieceKind } from './scene.ts';
import { rowOf, SIDE, type Square, shifted } from './squares.ts';
import type { Piece, State } from './state.ts';

const ROWS_PER_STEP: Record<PieceKind, number> = {
  pawn: 1,
  skull: 1,
  drop: 1,
  ally: -1,
  pony: 0,
  coin: 0,
  flame: 0,
};

/** The square in front of a piece, or null at the edge. */
export const squareAhead = (piece: Piece): Square | null =>
  shifted(piece.square, [0, ROWS_PER_STEP[piece.kind]]);

/** Whether a piece sits out its next step, whatever is ahead of it. */
export function sitsOut({ knight }: State, piece: Piece): boolean {
  if (piece.kind === 'skull') return knight.airborne && knight.to === piece.square;
  return ROWS_PER_STEP[piece.kind] === 0 || piece.frozenBeats > 0 || piece.stunBeats > 0 || piece.resting;
}

/** The item that keeps a pawn from stepping. */
export function holderOf(run: Run, piece: Piece): Owned | undefined {
  if (piece.kind !== 'pawn') return undefined;
  for (const self of hearing(run, 'holds')) if (self.item.holds(run, self, piece)) return self;
  return undefined;
}

/** Where the next march takes a piece: its own square if it waits, and null if it steps off the board. */
export function nextSquare(run: Run, piece: Piece): Square | null {
  const { state } = run;
  if (sitsOut(state, piece) || holderOf(run, piece)) return piece.square;
  const ahead = squareAhead(piece);
  if (ahead === null) return null;
  if (piece.kind === 'ally' ? isReserved(state, ahead) : knightHolds(state, ahead)) return piece.square;
  const other = pieceAt(state, ahead);
  return !other || makesWay(run, other, piece) ? ahead : piece.square;
}

function makesWay(run: Run, other: Piece, piece: Piece): boolean {
  // Skulls step first, so a skull finds the pawn ahead of it still there.
  if (piece.kind === 'skull' && other.kind !== 'skull') return false;
  return ROWS_PER_STEP[other.kind] === ROWS_PER_STEP[piece.kind] && nextSquare(run, other) !== other.square;
}

/** The beats until a pawn steps off, if nothing gets in its way. Of the freezes, only a Water Gun's counts. */
export const beatsToEscape = (pawn: Piece): number =>
  (SIDE - rowOf(pawn.square)) * (pawn.slow ? 2 : 1) + (pawn.casing === 'water' ? pawn.frozenBeats : 0);
