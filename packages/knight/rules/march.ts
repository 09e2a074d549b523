import {
  allPieces,
  isOnBoard,
  isReserved,
  knightHolds,
  lift,
  movePiece,
  pieceAt,
  piecesOn,
  removePiece,
} from './board.ts';
import { hearing } from './build.ts';
import { type Context, fired } from './context.ts';
import { traitsOf } from './enemies/enemies.ts';
import { meet, spring } from './meetings.ts';
import { SQUARES } from './squares.ts';
import type { Piece } from './state.ts';
import { headingFrom, holderOf, isBarred, sitsOut, squareAhead } from './steps.ts';

export function marchSkulls(ctx: Context): void {
  for (const skull of allPieces(ctx.state, 'skull')) takeTurn(ctx, skull, []);
}

/** Each side goes front first, so that a whole column moves together. Gives the pawns that stepped off. */
export function marchPawns(ctx: Context): Piece[] {
  const { state } = ctx;
  const escaped: Piece[] = [];
  const allies = piecesOn(state, SQUARES, 'ally');
  for (const piece of allPieces(state)) {
    if (piece.kind === 'pawn' || piece.kind === 'drop') takeTurn(ctx, piece, escaped);
  }
  for (const ally of allies) {
    const swapped = ally.motion === 'step' && ally.movedMs === state.timeMs;
    if (!swapped) takeTurn(ctx, ally, escaped);
  }
  return escaped;
}

function takeTurn(ctx: Context, piece: Piece, escaped: Piece[]): void {
  if (!isOnBoard(ctx.state, piece)) return;
  if (sitsOut(ctx.state, piece)) {
    piece.frozenBeats = Math.max(0, piece.frozenBeats - 1);
    piece.stunBeats = Math.max(0, piece.stunBeats - 1);
    piece.resting = false;
    return;
  }
  const holder = holderOf(ctx, piece);
  if (holder) fired(ctx, holder, null, [piece.square]);
  else walk(ctx, piece, escaped);
  piece.resting = piece.slow;
}

function walk(ctx: Context, piece: Piece, escaped: Piece[]): void {
  const from = piece.square;
  if (squareAhead(ctx.state, piece) === null) stepOff(ctx, piece, escaped);
  else for (let steps = traitsOf(piece).steps; steps > 0 && step(ctx, piece); steps--) piece.from = from;
}

/** Takes one step, and says whether nothing was in the way. */
function step(ctx: Context, piece: Piece): boolean {
  const ahead = squareAhead(ctx.state, piece);
  if (ahead === null) return false;
  const other = pieceAt(ctx.state, ahead);
  if (other && other.kind !== 'trap') {
    if (piece.kind === 'drop' && other.kind === 'ally') slipPast(ctx, piece, other);
    else if (!knightHolds(ctx.state, ahead)) meet(ctx, piece, other);
    return false;
  }
  if (isBarred(ctx.state, piece, ahead)) return false;
  piece.heading = headingFrom(piece.square, piece.heading);
  movePiece(ctx, piece, ahead, 'step');
  if (other) spring(ctx, other, piece);
  return !other;
}

/** A drop and an ally change places, since each would wait for the other for ever. */
function slipPast(ctx: Context, drop: Piece, ally: Piece): void {
  if (sitsOut(ctx.state, ally) || isReserved(ctx.state, drop.square)) return;
  const { square } = drop;
  movePiece(ctx, drop, ally.square, 'step');
  movePiece(ctx, ally, square, 'step');
}

function stepOff(ctx: Context, piece: Piece, escaped: Piece[]): void {
  if (piece.kind !== 'pawn') {
    removePiece(ctx, piece, 'left');
  } else if (!hearing(ctx, 'turnBack').some((self) => self.item.turnBack(ctx, self, piece))) {
    lift(ctx.state, piece);
    escaped.push(piece);
  }
}
