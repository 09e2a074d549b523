import { type Offset, reachBy, SQUARES, type Square } from './squares.ts';

/** Named as in chess: 2 by 1, 3 by 1 and 3 by 2. */
export type LeapName = 'knight' | 'camel' | 'zebra';

export interface Leap {
  /** The upward hops and then the downward ones, each from the left. */
  offsets: readonly Offset[];
  /** The squares one hop away, lowest first. */
  from(square: Square): readonly Square[];
  /** How many hops lie between two squares of an empty board, or `UNREACHABLE`. */
  between(from: Square, to: Square): number;
}

export const UNREACHABLE = 255;

function countHops(reach: Leap['from'], from: Square): number[] {
  const counts = SQUARES.map((square): number => (square === from ? 0 : UNREACHABLE));
  const reached = [from];
  for (const square of reached) {
    for (const next of reach(square)) {
      if (counts[next] !== UNREACHABLE) continue;
      counts[next] = (counts[square] ?? 0) + 1;
      reached.push(next);
    }
  }
  return counts;
}

function leap(long: number, short: number): Leap {
  const offsets = [-1, 1].flatMap((way): Offset[] => [
    [-long, way * short],
    [-short, way * long],
    [short, way * long],
    [long, way * short],
  ]);
  const from = reachBy(offsets);
  const counts = Uint8Array.from(SQUARES.flatMap((square) => countHops(from, square)));
  return { offsets, from, between: (start, end) => counts[start * SQUARES.length + end] ?? UNREACHABLE };
}

export const LEAPS: Record<LeapName, Leap> = { knight: leap(2, 1), camel: leap(3, 1), zebra: leap(3, 2) };

export const { from: hopsFrom, between: hopsBetween } = LEAPS.knight;
