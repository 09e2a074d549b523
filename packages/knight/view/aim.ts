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
import { HOPS, SLIDES } from './actions.ts';
import { centreOf, lengthTo } from './layout.ts';

/** How far off the stick's direction a square may lie. A knight's widest gap between two hops is 53°. */
const REACH = (50 * Math.PI) / 180;
/** The aim stays on its square until another is nearer by this much, so that a thumb on a border does not flicker. */
const STICKINESS = (12 * Math.PI) / 180;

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

/** The legal square that a stick points at: of those on one line, the farthest. */
export function squareToward({ from, legal }: Choices, { x, y }: Point, aim?: Square): Square | undefined {
  const angleTo = (square: Square): number => {
    const [right, down] = [columnOf(square) - columnOf(from), rowOf(square) - rowOf(from)];
    return Math.abs(Math.atan2(right * y - down * x, right * x + down * y));
  };
  const isOnAimedLine = (square: Square): boolean => aim !== undefined && isOnOneLine(from, square, aim);
  return cheapest(
    legal.filter((square) => angleTo(square) < REACH),
    (square) => angleTo(square) - (isOnAimedLine(square) ? STICKINESS : 0) - distance(from, square) / 1e4,
  );
}

const isOnOneLine = (from: Square, one: Square, other: Square): boolean =>
  (columnOf(one) - columnOf(from)) * (rowOf(other) - rowOf(from)) ===
  (rowOf(one) - rowOf(from)) * (columnOf(other) - columnOf(from));

/** The legal square that a hop's or a slide's action moves to, if there is one. */
export function squareFor({ from, form, leap, legal }: Choices, action: string): Square | undefined {
  if (form === 'knight') {
    const hop = LEAPS[leap].offsets[HOPS.indexOf(action)];
    return hop && legal.find((square) => square === shifted(from, hop));
  }
  const ray = legal.filter((square) => String(direction(from, square)) === String(SLIDES[action]));
  return cheapest(ray, (square) => -distance(from, square));
}
