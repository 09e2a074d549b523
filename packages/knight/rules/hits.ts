import { isOnBoard, lift, piecesOn, squaresOf } from './board.ts';
import { defeatBoss } from './bosses/bosses.ts';
import { hearing } from './build.ts';
import { type Context, emit, fired, seen } from './context.ts';
import { countCapture } from './counters.ts';
import { damageOf, itemHit } from './damage.ts';
import { split } from './enemies/split.ts';
import { isBoss } from './ids.ts';
import type { Owned } from './item.ts';
import type { ItemId } from './item-ids.ts';
import { collect, itemsFetchDrops } from './pickup.ts';
import { reward, rowFactor } from './purse.ts';
import { around, type Square } from './squares.ts';
import type { Piece } from './state.ts';

/** Takes a pawn, whatever its HP. */
export function capture(ctx: Context, pawn: Piece, item: ItemId | null, damage = 0, direct = false): void {
  const { state } = ctx;
  const overkill = direct ? Math.max(0, damage - pawn.hp) : 0;
  const wasOnBoard = isOnBoard(state, pawn);
  lift(state, pawn);
  pawn.hp = 0;
  const points = reward(ctx, pawn);
  const [combo, factor] = [state.combo.count, rowFactor(state, pawn)];
  const { captures } = state.history;
  captures[item ?? 'knight'] = (captures[item ?? 'knight'] ?? 0) + 1;
  emit(ctx, { kind: 'capture', piece: seen(pawn), damage, direct, overkill, points, factor, combo }, item);
  if (isBoss(pawn.enemy)) defeatBoss(state, pawn.enemy);
  if (wasOnBoard) split(ctx, pawn);
  for (const self of hearing(ctx, 'onCapture')) self.item.onCapture(ctx, self, pawn, direct);
  if (overkill > 0)
    for (const self of hearing(ctx, 'onOverkill')) self.item.onOverkill(ctx, self, pawn, overkill);
  countCapture(ctx, pawn.square, direct);
}

/** Deals an exact amount for an item, unless an earlier effect has taken the pawn. */
export function wound(ctx: Context, pawn: Piece, item: ItemId | null, damage: number): void {
  if (!isOnBoard(ctx.state, pawn)) return;
  if (damage >= pawn.hp) {
    capture(ctx, pawn, item, damage);
    return;
  }
  pawn.hp -= damage;
  emit(ctx, { kind: 'hit', piece: seen(pawn), damage, strike: false }, item);
}

/** An item's effect reaches a piece: a pawn takes your damage, and a drop is collected. */
export function attack(ctx: Context, piece: Piece, item: ItemId | null): void {
  if (!isOnBoard(ctx.state, piece)) return;
  if (piece.kind === 'drop' && itemsFetchDrops(ctx.state)) collect(ctx, piece, item);
  if (piece.kind === 'pawn') wound(ctx, piece, item, damageOf(ctx, itemHit(piece), 'credit'));
}

/** Fires an item at some pieces, one after another. */
export function volley(ctx: Context, self: Owned, from: Square | null, targets: Piece[]): void {
  fired(ctx, self, from, squaresOf(targets));
  for (const target of targets) attack(ctx, target, self.id);
}

export function blast(ctx: Context, self: Owned, centre: Square): void {
  const caught = piecesOn(ctx.state, around(centre)).filter(
    ({ kind }) => kind === 'pawn' || (kind === 'drop' && itemsFetchDrops(ctx.state)),
  );
  volley(ctx, self, centre, caught);
}
