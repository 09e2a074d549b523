import type { Point } from 'hoofbeat/view';
import { LEAPS, type LeapName } from '../rules/leaps.ts';
import type { Form } from '../rules/scene.ts';
import {
  cheapest,
  columnOf,
  direction,
  distance,
  type Offset,
  rowOf,
  type Square,
  shifted,
} from '../rules/squares.ts';
import { centreOf, lengthTo } from './layout.ts';

/** In the order of a leap's offsets. */
export const HOP_KEYS = ['KeyQ', 'KeyW', 'KeyE', 'KeyR', 'KeyA', 'KeyS', 'KeyD', 'KeyF'];

/** A Rook or a Queen slides as far as it can, in the direction in which the key lies. */
export const SLIDE_KEYS: Record<string, Offset> = {
  KeyQ: [-1, -1],
  KeyW: [0, -1],
  KeyE: [1, -1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyZ: [-1, 1],
  KeyS: [0, 1],
  KeyC: [1, 1],
};

export const ARROWS: Record<string, Offset> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export interface Choices {
  from: Square;
  form: Form;
  leap: LeapName;
  legal: Square[];
}

export const nearest = (legal: Square[], point: Point): Square | undefined =>
  cheapest(legal, (square) => lengthTo(point, centreOf(square)));

/** The closest legal square in an arrow's direction. One to the side counts as a little farther. */
export function stepAim(legal: Square[], from: Square, [right, down]: Offset): Square | undefined {
  const along = (square: Square): number =>
    (columnOf(square) - columnOf(from)) * right + (rowOf(square) - rowOf(from)) * down;
  const across = (square: Square): number =>
    Math.abs((columnOf(square) - columnOf(from)) * down + (rowOf(square) - rowOf(from)) * right);
  return cheapest(
    legal.filter((square) => along(square) > 0),
    (square) => along(square) + 1.5 * across(square),
  );
}

/** The legal square that a letter key moves to, if there is one. */
export function squareForKey({ from, form, leap, legal }: Choices, code: string): Square | undefined {
  if (form === 'knight') {
    const hop = LEAPS[leap].offsets[HOP_KEYS.indexOf(code)];
    return hop && legal.find((square) => square === shifted(from, hop));
  }
  const ray = legal.filter((square) => String(direction(from, square)) === String(SLIDE_KEYS[code]));
  return cheapest(ray, (square) => -distance(from, square));
}
