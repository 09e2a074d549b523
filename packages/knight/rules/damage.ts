import { hearing } from './build.ts';
import { fired, type Run } from './context.ts';
import type { Offset } from './squares.ts';
import type { Piece } from './state.ts';
import { TUNING } from './tuning.ts';

export interface Hit {
  pawn: Piece;
  /** The way that the knight travels, or null if the hit is an item's. */
  toward: Offset | null;
  strike: boolean;
  /** The hits that came before it in an exchange. */
  earlierHits: number;
}

export const itemHit = (pawn: Piece): Hit => ({ pawn, toward: null, strike: false, earlierHits: 0 });

/** "Your damage" before anything that depends on the target. */
export function power(run: Run): number {
  let damage: number = TUNING.damage;
  for (const self of hearing(run, 'power')) damage += self.item.power(run, self);
  return damage;
}

/** Adds the bonuses and then applies the doublings. With `credit`, tells of each item that the pawn's HP calls for. */
export function damageOf(run: Run, hit: Hit, credit?: 'credit'): number {
  const targets = [hit.pawn.square];
  const creditBelow = credit ? hit.pawn.hp : 0;
  let damage: number = TUNING.damage;
  for (const self of hearing(run, 'power')) {
    const added = self.item.power(run, self);
    if (added > 0 && damage < creditBelow) fired(run, self, null, targets);
    damage += added;
  }
  for (const self of hearing(run, 'bonus')) {
    const added = self.item.bonus(run, self, hit);
    if (added > 0 && damage < creditBelow) fired(run, self, null, targets);
    damage += added;
  }
  for (const self of hearing(run, 'doubles')) {
    if (!self.item.doubles(run, self, hit)) continue;
    if (damage < creditBelow) fired(run, self, null, targets);
    damage *= 2;
  }
  return damage;
}

export const kills = (run: Run, hit: Hit): boolean =>
  hit.pawn.hp <= TUNING.damage || damageOf(run, hit) >= hit.pawn.hp;
