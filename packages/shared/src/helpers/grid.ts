import { below, type Random } from '../engine/random.ts';

/** A cell of a square board, counted in reading order. */
export type Cell = number;

/** Quarter turns clockwise from up. */
export const Direction = { up: 0, right: 1, down: 2, left: 3 } as const;
export type Direction = (typeof Direction)[keyof typeof Direction];
export const DIRECTIONS: readonly Direction[] = Object.values(Direction);

/** Where a step over the edge leads. */
export const OUTSIDE: Cell = -1;

export const columnOf = (cell: Cell, size: number): number => cell % size;
export const rowOf = (cell: Cell, size: number): number => Math.floor(cell / size);

export function cellAt(column: number, row: number, size: number): Cell {
  return column < 0 || row < 0 || column >= size || row >= size ? OUTSIDE : row * size + column;
}

export const columnStep = (direction: Direction): number => (direction % 2 === 1 ? 2 - direction : 0);
export const rowStep = (direction: Direction): number => (direction % 2 === 0 ? direction - 1 : 0);

export function neighbour(cell: Cell, direction: Direction, size: number): Cell {
  return cellAt(columnOf(cell, size) + columnStep(direction), rowOf(cell, size) + rowStep(direction), size);
}

export const turned = (direction: Direction, quarters: number): Direction =>
  ((direction + quarters) % 4) as Direction;

export const opposite = (direction: Direction): Direction => turned(direction, 2);

/** Where a cell goes when the board turns clockwise. */
export function rotated(cell: Cell, quarters: number, size: number): Cell {
  if (quarters === 0) return cell;
  return rotated(cellAt(size - 1 - rowOf(cell, size), columnOf(cell, size), size), quarters - 1, size);
}

export function stepsBetween(from: Cell, to: Cell, size: number): number {
  return Math.abs(columnOf(from, size) - columnOf(to, size)) + Math.abs(rowOf(from, size) - rowOf(to, size));
}

/** The cells of a straight snake, head first. */
export function straightBody(head: Cell, heading: Direction, length: number, size: number): Cell[] {
  if (length === 1) return [head];
  return [head, ...straightBody(neighbour(head, opposite(heading), size), heading, length - 1, size)];
}

export function hasCell(size: number, fits: (cell: Cell) => boolean): boolean {
  for (let cell = 0; cell < size * size; cell++) if (fits(cell)) return true;
  return false;
}

/** Draws cells until one fits, so that one generator gives the same cell on any board where it is free. */
export function drawCell(random: Random, size: number, fits: (cell: Cell) => boolean): Cell | undefined {
  if (!hasCell(size, fits)) return undefined;
  for (;;) {
    const cell = below(random, size * size);
    if (fits(cell)) return cell;
  }
}
