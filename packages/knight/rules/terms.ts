import type { LeapName } from './leaps.ts';
import type { ModeName } from './scene.ts';
import { beside, passedOver, type Square } from './squares.ts';

/** What a run is played under. A knight and a rank each change some of it, and nothing does later. */
export interface Terms {
  lives: number;
  damage: number;
  leap: LeapName;
  /** The pawns that each hop also deals his damage to: those beside his landing, or those that he leaps over. */
  tramples: 'beside' | 'over' | null;
  /** How many items a drop offers. */
  choices: number;
  /** How many items may leave a stage card. */
  slots: number;
  /** A pawn that has been on the board this long is a veteran. */
  veteranBeats: number;
  beatPercent: number;
  pricePercent: number;
  crowdPercent: number;
  skullPercent: number;
  tankHpPercent: number;
  bossHpPercent: number;
}

export const PLAIN_TERMS: Terms = {
  lives: 3,
  damage: 1,
  leap: 'knight',
  tramples: null,
  choices: 1,
  slots: 12,
  veteranBeats: 20,
  beatPercent: 100,
  pricePercent: 100,
  crowdPercent: 100,
  skullPercent: 100,
  tankHpPercent: 100,
  bossHpPercent: 100,
};

/** A drop offers several items, and the knight takes one by landing on it. */
export const dropsAreChoices = ({ mode }: { mode: ModeName }): boolean =>
  mode === 'campaign' || mode === 'versus';

export const scaled = (amount: number, percent: number): number => Math.round((amount * percent) / 100);

export function trampled(tramples: Terms['tramples'], from: Square, to: Square): readonly Square[] {
  if (tramples === null) return [];
  return tramples === 'beside' ? beside(to) : passedOver(from, to);
}
