/** `row * 8 + column`, with row 0 on top. */
export type Square = number;

/** Columns to the right and rows down. */
export type Offset = readonly [columns: number, rows: number];

export const SIDE = 8;
export const LAST = SIDE - 1;
export const SQUARES: readonly Square[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);

export const columnOf = (square: Square): number => square & LAST;
export const rowOf = (square: Square): number => square >> 3;
export const squareAt = (column: number, row: number): Square => row * SIDE + column;
export const isLight = (square: Square): boolean => (columnOf(square) + rowOf(square)) % 2 === 0;
export const rowSquares = (row: number): Square[] => SQUARES.slice(row * SIDE, (row + 1) * SIDE);

/** The bottom row first, and each row from the left: the order of the march, and of "lowest". */
export const LOWEST_FIRST: readonly Square[] = SQUARES.map((index) =>
  squareAt(columnOf(index), LAST - rowOf(index)),
);

export const UP: Offset = [0, -1];

/** The upward hops and then the downward ones, each from the left. */
export const HOPS: readonly Offset[] = [
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
];
export const STRAIGHTS: readonly Offset[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
export const COMPASS: readonly Offset[] = [...STRAIGHTS, [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The square at that offset, or null off the board. */
export function shifted(square: Square, offset: Offset): Square | null {
  const column = columnOf(square) + offset[0];
  const row = rowOf(square) + offset[1];
  return column < 0 || column > LAST || row < 0 || row > LAST ? null : squareAt(column, row);
}

export function reachBy(offsets: readonly Offset[]): (square: Square) => readonly Square[] {
  const table = SQUARES.map((from) => {
    const reached = offsets.map((offset) => shifted(from, offset));
    return LOWEST_FIRST.filter((square) => reached.includes(square));
  });
  return (square) => table[square] ?? [];
}

/** The squares a knight's move away, lowest first. */
export const hopsFrom = reachBy(HOPS);

/** The squares that touch this one, lowest first. */
export const around = reachBy(COMPASS);

/** The sign of the way from one square to another, on each axis. */
export const direction = (from: Square, to: Square): Offset => [
  Math.sign(columnOf(to) - columnOf(from)),
  Math.sign(rowOf(to) - rowOf(from)),
];

/** How many king's moves lie between two squares. */
export const distance = (from: Square, to: Square): number =>
  Math.max(Math.abs(columnOf(to) - columnOf(from)), Math.abs(rowOf(to) - rowOf(from)));

function countHops(from: Square): number[] {
  const counts = SQUARES.map((square): number => (square === from ? 0 : -1));
  const reached = [from];
  for (const square of reached) {
    for (const next of hopsFrom(square)) {
      if (counts[next] !== -1) continue;
      counts[next] = (counts[square] ?? 0) + 1;
      reached.push(next);
    }
  }
  return counts;
}

const HOP_COUNTS = Uint8Array.from(SQUARES.flatMap(countHops));

/** How many knight's moves lie between two squares of an empty board. */
export const hopsBetween = (from: Square, to: Square): number => HOP_COUNTS[from * SQUARES.length + to] ?? 0;

/** The first of the choices that cost the least. */
export function cheapest<Choice>(
  choices: readonly Choice[],
  cost: (choice: Choice) => number,
): Choice | undefined {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))];
}
