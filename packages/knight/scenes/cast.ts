import { BOSS_IDS, ENEMY_IDS, KNIGHT_IDS } from '../rules/ids.ts';
import type { Scenario } from './templates.ts';

/** All that has a scene and is no item. */
export const CAST_IDS = [...ENEMY_IDS, ...BOSS_IDS, ...KNIGHT_IDS] as const;

export type CastId = (typeof CAST_IDS)[number];

export const isCastId = (id: string): id is CastId => CAST_IDS.some((known) => known === id);

const scene = (board: string, moves: Record<number, string>, more: Partial<Scenario> = {}): Scenario => ({
  board,
  moves,
  owns: [],
  knight: 'squire',
  triggerMs: 1300,
  afterMs: 3000,
  ...more,
});

export const CAST_SCENARIOS: Record<CastId, Scenario> = {
  pawn: scene('e5 2g5 b6', { 1300: 'e5', 2300: 'g5', 2700: 'g5' }),
  runner: scene('Nd1 Uf6 b6', { 3300: 'f6' }, { triggerMs: 2000 }),
  bishop: scene('Ne2 Bb6 g6', { 3300: 'b6' }, { triggerMs: 2000 }),
  'shield-bearer': scene('He5 b6', { 1300: 'e5', 1750: 'c5', 2300: 'd7', 2750: 'e5' }),
  splitter: scene('Ye5 b6 g5', { 1300: 'e5', 2300: 'g5' }),

  rook: scene('9Rf7 b7', { 3500: 'e5', 4400: 'f7' }, { triggerMs: 3000 }),
  queen: scene('9Qc7', { 1300: 'c5', 1750: 'e6', 2300: 'c7' }, { triggerMs: 2000, afterMs: 4200 }),
  king: scene(
    'Nc4 9Kb6',
    { 1300: 'b6', 2300: 'e5', 2600: 'd7', 2900: 'c5', 3300: 'b6' },
    { triggerMs: 2000 },
  ),

  squire: scene('e5 g5 b6', { 1300: 'e5', 2300: 'g5' }),
  lancer: scene('2e5 4g5 b6', { 1300: 'e5', 2300: 'g5', 2750: 'g5' }, { knight: 'lancer' }),
  camel: scene('e6 d6 f6 e7 b6', { 1300: 'e6' }, { knight: 'camel' }),
  zebra: scene('f6 e4 e5 b6', { 1300: 'f6' }, { knight: 'zebra' }),
  monk: scene('c5 e5 g6', {}, { knight: 'monk', triggerMs: 2000 }),
  merchant: scene('e5 g4 b6', { 1300: 'e5', 1700: 'g4' }, { knight: 'merchant' }),
};
