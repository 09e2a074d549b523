import type { Seen } from '../rules/cues.ts';
import { type BossId, type EnemyId, isBoss, type KnightId } from '../rules/ids.ts';
import type { Scene } from '../rules/scene.ts';
import { COATS } from './art/coats.ts';
import type { Sprite } from './art/sprites.ts';
import { PURPLE, STEEL } from './palette.ts';

export const BOSS_SIZE = 37;

/** Outside the campaign he looks as the first knight does. */
export const knightOf = ({ campaign }: Scene): KnightId => campaign?.knight ?? 'squire';

export const enemySprite = (id: EnemyId | BossId) => (isBoss(id) ? (`boss-${id}` as const) : id);

export function spriteOf({ kind, enemy, item }: Seen): Sprite {
  if (enemy) return enemySprite(enemy);
  if (kind === 'drop' || kind === 'trap') return item ?? 'gift';
  return kind === 'flame' ? 'fire' : kind;
}

export const flashOf = ({ kind, enemy }: Seen): Sprite =>
  kind === 'skull' ? 'skull-flash' : `${enemySprite(enemy ?? 'pawn')}-flash`;

/** A piece's colour says its side and kind, and nothing else. */
export function tintOf({ kind, enemy }: Seen): number {
  if (isBoss(enemy)) return PURPLE;
  return kind === 'skull' ? STEEL : Number.parseInt(COATS[enemy ?? 'ally'].main.slice(1), 16);
}

export function sizeOf({ kind, enemy, maxHp }: Seen): number {
  if (kind === 'skull') return 20;
  if (isBoss(enemy)) return BOSS_SIZE;
  return maxHp > 1 || (enemy && enemy !== 'pawn') ? 28 : 25;
}
