import { removePiece } from './board.ts';
import { emit, type Run } from './context.ts';
import { attack, capture } from './hits.ts';
import type { Piece } from './state.ts';

/** What happens when a piece tries to enter another's square, by a step or by a Push. It stays where it is. */
export function meet(run: Run, mover: Piece, other: Piece): void {
  if (mover.casing || other.casing) return;
  if (mover.kind === 'ally') trade(run, mover, other);
  else if (other.kind === 'ally') trade(run, other, mover);
  else if (other.kind === 'flame') burn(run, other, mover);
  else if (other.kind === 'coin' && mover.kind === 'pawn') trip(run, other, mover);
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
  announce(run, flame, piece);
  strikeDown(run, flame, piece);
}

function trip(run: Run, coin: Piece, pawn: Piece): void {
  announce(run, coin, pawn);
  removePiece(run, coin, 'destroyed', coin.item);
  capture(run, pawn, coin.item);
}
