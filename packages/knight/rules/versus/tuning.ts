export const VERSUS = {
  lives: 5,
  choices: 3,
  /** The beat begins slow and quickens more with each wave, so that a match lasts about as long at any skill. */
  beatPercent: { first: 155, least: 30 },
  /** The direct captures of one combo that send a pawn. */
  capturesPerPawn: 2,
  /** A client hears of the rival's commit well within this, so that commit does not change its own board's past. */
  warningMs: 2000,
  sentHpPerMinute: 3,
  /**
   * The winner plays on for this long. A client sees the rival's commits late, and may take them for fallen when
   * they are not. Its own board must not stop for that.
   */
  lastMs: 750,
} as const;

/** The extra lives that friends may give a seat. */
export const HANDICAPS = ['0', '1', '2', '3', '5', '10', '20', '30'] as const;

export function beatPercentAt(wave: number): number {
  const { first, least } = VERSUS.beatPercent;
  return Math.max(least, first - (wave - 1) * (wave - 1));
}
