import { isOnBoard, lift, piecesOn, squaresOf } from './board.ts';
import { defeatBoss } from './bosses/bosses.ts';
import { hearing } from './build.ts';
import { emit, fired, type Run, seen } from './context.ts';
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
export function capture(run: Run, pawn: Piece, item: ItemId | null, damage = 0, direct = false): void {
  const { state } = run;
  const overkill = direct ? Math.max(0, damage - pawn.hp) : 0;
  const wasOnBoard = isOnBoard(state, pawn);
  lift(state, pawn);
  pawn.hp = 0;
  const points = reward(run, pawn);
  const [combo, factor] = [state.combo.count, rowFactor(state, pawn)];
  const { captures } = state.history;
  captures[item ?? 'knight'] = (captures[item ?? 'knight'] ?? 0) + 1;
  emit(run, { kind: 'capture', piece: seen(pawn), damage, direct, overkill, points, factor, combo }, item);
  if (isBoss(pawn.enemy)) defeatBoss(state, pawn.enemy);
  if (wasOnBoard) split(run, pawn);
  for (const self of hearing(run, 'onCapture')) self.item.onCapture(run, self, pawn, direct);
  if (overkill > 0)
    for (const self of hearing(run, 'onOverkill')) self.item.onOverkill(run, self, pawn, overkill);
  countCapture(run, pawn.square, direct);
}

/** Deals an exact amount for an item, unless an earlier effect has taken the pawn. */
export function wound(run: Run, pawn: Piece, item: ItemId | null, damage: number): void {
  if (!isOnBoard(run.state, pawn)) return;
  if (damage >= pawn.hp) {
    capture(run, pawn, item, damage);
    return;
  }
  pawn.hp -= damage;
  emit(run, { kind: 'hit', piece: seen(pawn), damage, strike: false }, item);
}

/** An item's effect reaches a piece: a pawn takes your damage, and a drop is collected. */
export function attack(run: Run, piece: Piece, item: ItemId | null): void {
  if (!isOnBoard(run.state, piece)) return;
  if (piece.kind === 'drop' && itemsFetchDrops(run.state)) collect(run, piece, item);
  if (piece.kind === 'pawn') wound(run, piece, item, damageOf(run, itemHit(piece), 'credit'));
}

/** Fires an item at some pieces, one after another. */
export function volley(run: Run, self: Owned, from: Square | null, targets: Piece[]): void {
  fired(run, self, from, squaresOf(targets));
  for (const target of targets) attack(run, target, self.id);
}

export function blast(run: Run, self: Owned, centre: Square): void {
  const caught = piecesOn(run.state, around(centre)).filter(
    ({ kind }) => kind === 'pawn' || (kind === 'drop' && itemsFetchDrops(run.state)),
  );
  volley(run, self, centre, caught);
}
