/** The numbers of the base game. Those of an item are in its definition, and the waves' in `waves.ts`. */
export const TUNING = {
  lives: 3,
  damage: 1,
  hopMs: 160,
  chainHopMs: 90,
  graceMs: 150,
  strikeStunBeats: 1,
  formMoves: 8,
  formWarningMoves: 2,
  comboMs: 1200,
  goldenFactor: 5,
  coinFactor: 3,
  /** No Luck makes a chance better than 1 in this. */
  bestOdds: 2,
  /** No item makes a counter shorter than this. */
  shortestThreshold: 2,
  healPrice: 10,
  victoryPointsPerLife: 25,
} as const;

/** How many drops each stage of the campaign announces. */
export const STAGE_DROPS: readonly number[] = [2, 2, 2, 3, 3];

/** The stage card's prices in gold, by an item's drop weight. */
export const PRICES = { 4: 12, 2: 16, 1: 24 } as const;
