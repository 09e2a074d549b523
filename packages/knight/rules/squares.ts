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
export const columnSquares = (column: number): Square[] =>
  SQUARES.filter((square) => columnOf(square) === column);

/** The bottom row first, and each row from the left: the order of the march, and of "lowest". */
export const LOWEST_FIRST: readonly Square[] = SQUARES.map((index) =>
  squareAt(columnOf(index), LAST - rowOf(index)),
);

export const UP: Offset = [0, -1];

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

/** The squares that touch this one, lowest first. */
export const around = reachBy(COMPASS);

/** The squares that share an edge with this one, lowest first. */
export const beside = reachBy(STRAIGHTS);

/** The sign of the way from one square to another, on each axis. */
export const direction = (from: Square, to: Square): Offset => [
  Math.sign(columnOf(to) - columnOf(from)),
  Math.sign(rowOf(to) - rowOf(from)),
];

/** How many king's moves lie between two squares. */
export const distance = (from: Square, to: Square): number =>
  Math.max(Math.abs(columnOf(to) - columnOf(from)), Math.abs(rowOf(to) - rowOf(from)));

/** The squares that a move passes over: on each row or column between its ends, those nearest to its line. */
export function passedOver(from: Square, to: Square): Square[] {
  const [columns, rows] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const length = distance(from, to);
  const squares: Square[] = [];
  for (let step = 1; step < length; step++) {
    const [column, row] = [columnOf(from) + (columns * step) / length, rowOf(from) + (rows * step) / length];
    const [low, high] = [
      squareAt(Math.floor(column), Math.floor(row)),
      squareAt(Math.ceil(column), Math.ceil(row)),
    ];
    squares.push(low);
    if (high !== low) squares.push(high);
  }
  return squares;
}

/** The first of the choices that cost the least. */
export function cheapest<Choice>(
  choices: readonly Choice[],
  cost: (choice: Choice) => number,
): Choice | undefined {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))];
}
