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
import { fired, type Run } from './context.ts';
import { traitsOf } from './enemies/enemies.ts';
import { meet, spring } from './meetings.ts';
import { SQUARES } from './squares.ts';
import type { Piece } from './state.ts';
import { headingFrom, holderOf, isBarred, sitsOut, squareAhead } from './steps.ts';

export function marchSkulls(run: Run): void {
  for (const skull of allPieces(run.state, 'skull')) takeTurn(run, skull, []);
}

/** Each side goes front first, so that a whole column moves together. Gives the pawns that stepped off. */
export function marchPawns(run: Run): Piece[] {
  const { state } = run;
  const escaped: Piece[] = [];
  const allies = piecesOn(state, SQUARES, 'ally');
  for (const piece of allPieces(state)) {
    if (piece.kind === 'pawn' || piece.kind === 'drop') takeTurn(run, piece, escaped);
  }
  for (const ally of allies) {
    const swapped = ally.motion === 'step' && ally.movedMs === state.timeMs;
    if (!swapped) takeTurn(run, ally, escaped);
  }
  return escaped;
}

function takeTurn(run: Run, piece: Piece, escaped: Piece[]): void {
  if (!isOnBoard(run.state, piece)) return;
  if (sitsOut(run.state, piece)) {
    piece.frozenBeats = Math.max(0, piece.frozenBeats - 1);
    piece.stunBeats = Math.max(0, piece.stunBeats - 1);
    piece.resting = false;
    return;
  }
  const holder = holderOf(run, piece);
  if (holder) fired(run, holder, null, [piece.square]);
  else walk(run, piece, escaped);
  piece.resting = piece.slow;
}

function walk(run: Run, piece: Piece, escaped: Piece[]): void {
  const from = piece.square;
  if (squareAhead(run.state, piece) === null) stepOff(run, piece, escaped);
  else for (let steps = traitsOf(piece).steps; steps > 0 && step(run, piece); steps--) piece.from = from;
}

/** Takes one step, and says whether nothing was in the way. */
function step(run: Run, piece: Piece): boolean {
  const ahead = squareAhead(run.state, piece);
  if (ahead === null) return false;
  const other = pieceAt(run.state, ahead);
  if (other && other.kind !== 'trap') {
    if (piece.kind === 'drop' && other.kind === 'ally') slipPast(run, piece, other);
    else if (!knightHolds(run.state, ahead)) meet(run, piece, other);
    return false;
  }
  if (isBarred(run.state, piece, ahead)) return false;
  piece.heading = headingFrom(piece.square, piece.heading);
  movePiece(run, piece, ahead, 'step');
  if (other) spring(run, other, piece);
  return !other;
}

/** A drop and an ally change places, since each would wait for the other for ever. */
function slipPast(run: Run, drop: Piece, ally: Piece): void {
  if (sitsOut(run.state, ally) || isReserved(run.state, drop.square)) return;
  const { square } = drop;
  movePiece(run, drop, ally.square, 'step');
  movePiece(run, ally, square, 'step');
}

function stepOff(run: Run, piece: Piece, escaped: Piece[]): void {
  if (piece.kind !== 'pawn') {
    removePiece(run, piece, 'left');
  } else if (!hearing(run, 'turnBack').some((self) => self.item.turnBack(run, self, piece))) {
    lift(run.state, piece);
    escaped.push(piece);
  }
}
