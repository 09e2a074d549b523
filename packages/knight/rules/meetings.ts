import { removePiece } from './board.ts';
import { hearing } from './build.ts';
import { type Context, emit } from './context.ts';
import { attack, capture } from './hits.ts';
import { itemsFetchDrops } from './pickup.ts';
import type { Piece } from './state.ts';

/** What happens when a piece tries to enter another's square, by a step or by a Push. It stays where it is. */
export function meet(ctx: Context, mover: Piece, other: Piece): void {
  if (mover.casing || other.casing) return;
  if (mover.kind === 'ally') trade(ctx, mover, other);
  else if (other.kind === 'ally') trade(ctx, other, mover);
  else if (other.kind === 'flame') burn(ctx, other, mover);
  else if (other.kind === 'trap') spring(ctx, other, mover);
  else if (other.kind === 'coin' && mover.kind === 'pawn') trip(ctx, other, mover);
}

/** Any piece uses up a trap, but only a pawn sets it off. */
export function spring(ctx: Context, trap: Piece, piece: Piece): void {
  const isPawn = piece.kind === 'pawn';
  removePiece(ctx, trap, isPawn ? 'spent' : 'expired', trap.item);
  if (isPawn)
    for (const self of hearing(ctx, 'onTrap')) if (self.id === trap.item) self.item.onTrap(ctx, self, piece);
}

function emitFired(ctx: Context, maker: Piece, target: Piece): void {
  if (maker.item) emit(ctx, { kind: 'fired', from: maker.square, targets: [target.square] }, maker.item);
}

function hitWith(ctx: Context, maker: Piece, target: Piece): void {
  if (target.kind === 'skull') removePiece(ctx, target, 'destroyed', maker.item);
  else attack(ctx, target, maker.item);
}

function trade(ctx: Context, ally: Piece, other: Piece): void {
  if (other.kind !== 'pawn' && other.kind !== 'skull') return;
  emitFired(ctx, ally, other);
  removePiece(ctx, ally, 'spent', ally.item);
  hitWith(ctx, ally, other);
}

function burn(ctx: Context, flame: Piece, piece: Piece): void {
  if (piece.kind === 'drop' && !itemsFetchDrops(ctx.state)) {
    removePiece(ctx, flame, 'expired');
    return;
  }
  emitFired(ctx, flame, piece);
  hitWith(ctx, flame, piece);
}

function trip(ctx: Context, coin: Piece, pawn: Piece): void {
  emitFired(ctx, coin, pawn);
  removePiece(ctx, coin, 'destroyed', coin.item);
  capture(ctx, pawn, coin.item);
}
