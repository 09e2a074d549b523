import type { VNode } from 'preact';
import { type BossId, type EnemyId, isBoss, type KnightId } from '../../rules/ids.ts';
import { Icon } from './icon.tsx';

/** A knight, an enemy or a boss, as the board draws it. */
export function Portrait({ id }: { id: KnightId | EnemyId | BossId }): VNode {
  return <Icon name={isBoss(id) ? `boss-${id}` : id} />;
}
