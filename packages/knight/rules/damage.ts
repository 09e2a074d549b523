import { hearing } from './build.ts';
import { type Context, fired } from './context.ts';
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
export function power(ctx: Context): number {
  let { damage } = ctx.state.terms;
  for (const self of hearing(ctx, 'power')) damage += self.item.power(ctx, self);
  return damage;
}

const meetsShield = ({ pawn, toward }: Hit): boolean =>
  toward !== null && toward[1] < 0 && traitsOf(pawn).shielded;

const piercer = (ctx: Context, hit: Hit) =>
  hearing(ctx, 'pierces').find((self) => self.item.pierces(ctx, self, hit));

export const isBlocked = (ctx: Context, hit: Hit): boolean => meetsShield(hit) && !piercer(ctx, hit);

/** Adds the bonuses and then applies the doublings. With `credit`, tells of each item that the pawn's HP calls for. */
export function damageOf(ctx: Context, hit: Hit, credit?: 'credit'): number {
  const targets = [hit.pawn.square];
  if (meetsShield(hit)) {
    const self = piercer(ctx, hit);
    if (!self) return 0;
    if (credit) fired(ctx, self, null, targets);
  }
  const creditBelow = credit ? hit.pawn.hp : 0;
  let { damage } = ctx.state.terms;
  for (const self of hearing(ctx, 'power')) {
    const added = self.item.power(ctx, self);
    if (added > 0 && damage < creditBelow) fired(ctx, self, null, targets);
    damage += added;
  }
  for (const self of hearing(ctx, 'bonus')) {
    const added = self.item.bonus(ctx, self, hit);
    if (added > 0 && damage < creditBelow) fired(ctx, self, null, targets);
    damage += added;
  }
  for (const self of hearing(ctx, 'doubles')) {
    if (!self.item.doubles(ctx, self, hit)) continue;
    if (damage < creditBelow) fired(ctx, self, null, targets);
    damage *= 2;
  }
  const { boss } = ctx.state;
  return boss?.cornered && boss.square === hit.pawn.square ? damage * 2 : damage;
}

export const kills = (ctx: Context, hit: Hit): boolean =>
  (hit.pawn.hp === 1 && !meetsShield(hit)) || damageOf(ctx, hit) >= hit.pawn.hp;
