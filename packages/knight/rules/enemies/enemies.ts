import type { EnemyId } from '../ids.ts';
import { columnOf, SIDE, type Square } from '../squares.ts';

interface Enemy {
  /** The squares that it goes on a beat. Only the first can take it off the board. */
  steps: number;
  /** It steps diagonally, and turns at the side edges. */
  diagonal: boolean;
  /** It takes no damage from a knight who hits upward. */
  shielded: boolean;
  /** The plain pawns that its capture leaves. */
  splitsInto: number;
  /** Its HP, as a share of a tank's. With none, it has 1. */
  hpPercent: number;
}

const PAWN: Enemy = { steps: 1, diagonal: false, shielded: false, splitsInto: 0, hpPercent: 0 };

export const ENEMIES: Record<EnemyId, Enemy> = {
  pawn: PAWN,
  runner: { ...PAWN, steps: 2 },
  bishop: { ...PAWN, diagonal: true, hpPercent: 50 },
  'shield-bearer': { ...PAWN, shielded: true, hpPercent: 40 },
  splitter: { ...PAWN, splitsInto: 2, hpPercent: 40 },
};

const BY_NAME: Partial<Record<string, Enemy>> = ENEMIES;

/** Any other piece has a plain pawn's traits. */
export const traitsOf = ({ enemy }: { enemy: string | null }): Enemy => (enemy && BY_NAME[enemy]) || PAWN;

/** One that steps diagonally sets out toward the middle. */
export function firstHeading(piece: { enemy: string | null }, square: Square): number {
  if (!traitsOf(piece).diagonal) return 0;
  return columnOf(square) < SIDE / 2 ? 1 : -1;
}
