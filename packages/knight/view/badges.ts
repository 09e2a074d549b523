import type { Pose } from 'hoofbeat/view';
import type { Sprite } from './art/sprites.ts';
import { ceiling } from './flourishes.ts';
import { INK, WHITE, YELLOW } from './palette.ts';
import type { PieceSprite } from './piece-sprites.ts';
import { type Drawing, Top } from './visuals.ts';

const BADGE = { size: 8, disc: 12, gap: 10, height: 23 };
const HP = { size: 9, digitWidth: 5.6, right: 12, height: 3 };

/** In a fixed order, so that a badge is found where it was last time. */
export function badgesOf({ golden, slow, stunBeats, veteran, kind }: PieceSprite['piece']): Sprite[] {
  const badges: Sprite[] = [];
  if (golden) badges.push('coin');
  if (slow) badges.push(kind === 'drop' ? 'turtle' : 'snail');
  if (stunBeats > 0) badges.push('star');
  if (veteran) badges.push('medal');
  return badges;
}

/** A row over the piece's head. */
export function drawBadges({ painter }: Drawing, badges: Sprite[], pose: Pose, height = BADGE.height): void {
  const [z, depth] = [ceiling(pose, pose.z + height, BADGE.disc), Top.badge];
  for (const [index, badge] of badges.entries()) {
    const x = pose.x + (index - (badges.length - 1) / 2) * BADGE.gap;
    painter.sprite('badge', { x, y: pose.y, z, size: BADGE.disc, alpha: pose.alpha, depth });
    painter.sprite(badge, { x, y: pose.y, z, size: BADGE.size, alpha: pose.alpha, depth });
  }
}

/** A number on a plate in the piece's lower right corner, which turns yellow once the piece is hurt. */
export function drawHp(
  { painter }: Drawing,
  { hp, maxHp }: PieceSprite['piece'],
  { x, y, z, alpha }: Pose,
): void {
  const text = `${hp}`;
  const width = text.length * HP.digitWidth + 3;
  const at = { x: x + HP.right - width / 2, y, z: z + HP.height, size: HP.size, alpha, depth: Top.hp };
  painter.sprite('plate', { ...at, wide: width / HP.size, tall: 1.25, tint: INK });
  painter.label(text, { ...at, tint: hp < maxHp ? YELLOW : WHITE });
}
