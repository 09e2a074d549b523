import { hearing } from './build.ts';
import { fired, type Run } from './context.ts';
import { traitsOf } from './enemies/enemies.ts';
import type { Offset } from './squares.ts';
import type { Piece } from './state.ts';

export interface Hit {
  pawn: Piece;
  /** The way that the knight travels, or null if the hit is an item's. */
  toward: Offset | null;
  strike: boolean;
}

export const itemHit = (pawn: Piece): Hit => ({ pawn, toward: null, strike: false });

/** "Your damage" before anything that depends on the target. */
export function power(run: Run): number {
  let { damage } = run.state.terms;
  for (const self of hearing(run, 'power')) damage += self.item.power(run, self);
  return damage;
}

const meetsShield = ({ pawn, toward }: Hit): boolean =>
  toward !== null && toward[1] < 0 && traitsOf(pawn).shielded;

const piercer = (run: Run, hit: Hit) =>
  hearing(run, 'pierces').find((self) => self.item.pierces(run, self, hit));

export const isBlocked = (run: Run, hit: Hit): boolean => meetsShield(hit) && !piercer(run, hit);

/** Adds the bonuses and then applies the doublings. With `credit`, tells of each item that the pawn's HP calls for. */
export function damageOf(run: Run, hit: Hit, credit?: 'credit'): number {
  const targets = [hit.pawn.square];
  if (meetsShield(hit)) {
    const self = piercer(run, hit);
    if (!self) return 0;
    if (credit) fired(run, self, null, targets);
  }
  const creditBelow = credit ? hit.pawn.hp : 0;
  let { damage } = run.state.terms;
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
  const { boss } = run.state;
  return boss?.cornered && boss.square === hit.pawn.square ? damage * 2 : damage;
}

export const kills = (run: Run, hit: Hit): boolean =>
  (hit.pawn.hp === 1 && !meetsShield(hit)) || damageOf(run, hit) >= hit.pawn.hp;
