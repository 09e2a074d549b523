/** How a mode's scores and length are to be read. A stored run keeps its mode's. */
export interface Measure {
  /** The lowest score is the best, and a run that is given up has none. */
  lowestWins?: true;
  /** Scores are milliseconds, and are shown as times. */
  scoreIsTime?: true;
  /** One seat and no clock: game time moves by `MOVE_MS` with each commit, and not otherwise. */
  untimed?: true;
}

/** A whole number of 32 bits, or null for no score. */
export type Score = number | null;

/** The game time of one move in an untimed mode, and so the pace of its replay. Stored logs depend on it. */
export const MOVE_MS = 500;

export const measureOf = ({ lowestWins, scoreIsTime, untimed }: Measure = {}): Measure => ({
  ...(lowestWins && { lowestWins }),
  ...(scoreIsTime && { scoreIsTime }),
  ...(untimed && { untimed }),
});

/** By how much a score is better than another. Any score is infinitely better than none. */
export function leadOf({ lowestWins }: Measure, score: Score, other: Score): number {
  if (score === null || other === null) return score === other ? 0 : score === null ? -Infinity : Infinity;
  return lowestWins ? other - score : score - other;
}

export const movesIn = (timeMs: number): number => Math.floor(timeMs / MOVE_MS);

/** As `1:02.345`. */
export function formatTime(timeMs: number): string {
  const wholeMs = Math.round(Math.abs(timeMs));
  const seconds = ((wholeMs % 60_000) / 1000).toFixed(3).padStart(6, '0');
  return `${timeMs < 0 ? '-' : ''}${Math.floor(wholeMs / 60_000)}:${seconds}`;
}
