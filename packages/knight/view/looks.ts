import type { Seen } from '../rules/cues.ts';
import { type BossId, type EnemyId, isBoss, type KnightId } from '../rules/ids.ts';
import type { Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import { BLUE, GREEN, MAGENTA, ORANGE, PURPLE, RED, TEAL, VIOLET, YELLOW } from './palette.ts';

export const BOSS_SIZE = 37;

const TINTS: Record<EnemyId | BossId, number> = {
  pawn: RED,
  runner: ORANGE,
  bishop: VIOLET,
  'shield-bearer': TEAL,
  splitter: MAGENTA,
  rook: PURPLE,
  queen: PURPLE,
  king: PURPLE,
};

/** Outside the campaign he looks as the first knight does. */
export const knightOf = ({ campaign }: Scene): KnightId => campaign?.knight ?? 'squire';

export const enemySprite = (id: EnemyId | BossId) => (isBoss(id) ? (`boss-${id}` as const) : id);

export function spriteOf({ kind, enemy, item, golden, slow }: Seen): Sprite {
  if (enemy && enemy !== 'pawn') return enemySprite(enemy);
  if (kind === 'pawn') return golden ? 'pawn-golden' : slow ? 'pawn-slimy' : 'pawn';
  if (kind === 'drop' || kind === 'trap') return item ?? 'gift';
  return kind === 'pony' ? 'pony-piece' : kind === 'flame' ? 'fire' : kind;
}

export const flashOf = ({ enemy }: Seen): Sprite => `${enemySprite(enemy ?? 'pawn')}-flash`;

export function tintOf({ kind, enemy, golden, slow }: Seen): number {
  if (enemy && enemy !== 'pawn') return TINTS[enemy];
  return kind === 'ally' ? BLUE : golden ? YELLOW : slow ? GREEN : TINTS.pawn;
}

export function sizeOf({ enemy, maxHp }: Seen): number {
  if (isBoss(enemy)) return BOSS_SIZE;
  return maxHp > 1 || (enemy && enemy !== 'pawn') ? 28 : 25;
}
