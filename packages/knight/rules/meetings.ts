import { removePiece } from './board.ts';
import { hearing } from './build.ts';
import { emit, type Run } from './context.ts';
import { attack, capture } from './hits.ts';
import { itemsFetchDrops } from './pickup.ts';
import type { Piece } from './state.ts';

/** What happens when a piece tries to enter another's square, by a step or by a Push. It stays where it is. */
export function meet(run: Run, mover: Piece, other: Piece): void {
  if (mover.casing || other.casing) return;
  if (mover.kind === 'ally') trade(run, mover, other);
  else if (other.kind === 'ally') trade(run, other, mover);
  else if (other.kind === 'flame') burn(run, other, mover);
  else if (other.kind === 'trap') spring(run, other, mover);
  else if (other.kind === 'coin' && mover.kind === 'pawn') trip(run, other, mover);
}

/** Any piece uses up a trap, but only a pawn sets it off. */
export function spring(run: Run, trap: Piece, piece: Piece): void {
  const isPawn = piece.kind === 'pawn';
  removePiece(run, trap, isPawn ? 'spent' : 'expired', trap.item);
  if (isPawn)
    for (const self of hearing(run, 'onTrap')) if (self.id === trap.item) self.item.onTrap(run, self, piece);
}

function announce(run: Run, maker: Piece, target: Piece): void {
  if (maker.item) emit(run, { kind: 'fired', from: maker.square, targets: [target.square] }, maker.item);
}

function strikeDown(run: Run, maker: Piece, target: Piece): void {
  if (target.kind === 'skull') removePiece(run, target, 'destroyed', maker.item);
  else attack(run, target, maker.item);
}

function trade(run: Run, ally: Piece, other: Piece): void {
  if (other.kind !== 'pawn' && other.kind !== 'skull') return;
  announce(run, ally, other);
  removePiece(run, ally, 'spent', ally.item);
  strikeDown(run, ally, other);
}

function burn(run: Run, flame: Piece, piece: Piece): void {
  if (piece.kind === 'drop' && !itemsFetchDrops(run.state)) {
    removePiece(run, flame, 'expired');
    return;
  }
  announce(run, flame, piece);
  strikeDown(run, flame, piece);
}

function trip(run: Run, coin: Piece, pawn: Piece): void {
  announce(run, coin, pawn);
  removePiece(run, coin, 'destroyed', coin.item);
  capture(run, pawn, coin.item);
}
