/** The numbers that all runs share. Those that a knight or a rank may change are in `terms.ts`. */
export const TUNING = {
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
  /** After this many drops, each of the tray's marks is `markPercent` of the one before. */
  plainMarks: 12,
  markPercent: 150,
} as const;

/** In the campaign, what a capture's points are multiplied by, from the top row down. */
export const ROW_FACTORS: readonly number[] = [3, 3, 2, 2, 1, 1, 1, 1];
