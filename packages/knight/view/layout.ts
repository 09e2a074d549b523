import type { Ground, Point, Size } from 'hoofbeat/view';
import { columnOf, rowOf, SIDE, type Square } from '../rules/squares.ts';

/** Squares are wider than deep, since the slab is seen from a little in front. */
export const TILE: Size = { width: 30, height: 27 };
const RIM = 4;
export const FACE_HEIGHT = 10;
const STRIP_HEIGHT = 22;
const MARGIN = { side: 9, top: 18, bottom: 3 };

/** The squares themselves. */
export const FIELD: Ground = {
  left: MARGIN.side,
  top: MARGIN.top,
  right: MARGIN.side + SIDE * TILE.width,
  bottom: MARGIN.top + SIDE * TILE.height,
};

/** The top of the slab: the squares, their rim and the margin strip under them. */
export const SLAB: Ground = {
  left: FIELD.left - RIM,
  top: FIELD.top - RIM,
  right: FIELD.right + RIM,
  bottom: FIELD.bottom + STRIP_HEIGHT,
};

export const SIZE: Size = {
  width: FIELD.right + MARGIN.side,
  height: SLAB.bottom + FACE_HEIGHT + MARGIN.bottom,
};
export const MIDDLE: Point = { x: SIZE.width / 2, y: (FIELD.top + FIELD.bottom) / 2 };

/** Pieces stand this far in front of their square's centre. */
export const FOOTING = 7;

export function centreOf(square: Square): Point {
  return {
    x: FIELD.left + (columnOf(square) + 0.5) * TILE.width,
    y: FIELD.top + (rowOf(square) + 0.5) * TILE.height,
  };
}

/** Where a piece on the square touches the ground. */
export function spotOf(square: Square): Point {
  const { x, y } = centreOf(square);
  return { x, y: y + FOOTING };
}

/** The middle of the margin strip, under a point. */
export const stripUnder = ({ x }: Point): Point => ({ x, y: FIELD.bottom + STRIP_HEIGHT / 2 });

export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const lengthTo = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
