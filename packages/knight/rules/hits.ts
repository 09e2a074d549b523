import { isOnBoard, lift, piecesOn, squaresOf } from './board.ts';
import { hearing } from './build.ts';
import { emit, fired, type Run, seen } from './context.ts';
import { countCapture } from './counters.ts';
import { damageOf, itemHit } from './damage.ts';
import type { Owned } from './item.ts';
import type { ItemId } from './item-ids.ts';
import { collect } from './pickup.ts';
import { reward } from './purse.ts';
import { around, type Square } from './squares.ts';
import type { Piece } from './state.ts';
import { nextSquare } from './steps.ts';

/** Takes a pawn, whatever its HP. */
export function capture(run: Run, pawn: Piece, item: ItemId | null, damage = 0, direct = false): void {
  const lean = [0, nextSquare(run, pawn) === pawn.square ? 0 : 1] as const;
  lift(run.state, pawn);
  pawn.hp = 0;
  const points = reward(run, pawn);
  const combo = run.state.combo.count;
  emit(run, { kind: 'capture', piece: seen(pawn), damage, direct, points, combo, lean }, item);
  for (const self of hearing(run, 'onCapture')) self.item.onCapture(run, self, pawn, direct);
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
  if (piece.kind === 'drop') collect(run, piece, item);
  if (piece.kind === 'pawn') wound(run, piece, item, damageOf(run, itemHit(piece), 'credit'));
}

/** Fires an item at some pieces, one after another. */
export function volley(run: Run, self: Owned, from: Square | null, targets: Piece[]): void {
  fired(run, self, from, squaresOf(targets));
  for (const target of targets) attack(run, target, self.id);
}

export function blast(run: Run, self: Owned, centre: Square): void {
  const caught = piecesOn(run.state, around(centre)).filter(({ kind }) => kind === 'pawn' || kind === 'drop');
  volley(run, self, centre, caught);
}
