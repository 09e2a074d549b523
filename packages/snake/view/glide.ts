import { type Cell, columnOf, rowOf } from 'hoofbeat/rules';
import { lerp, type Point } from 'hoofbeat/view';
import type { Snake, SnakeScene } from '../rules/state.ts';

export const centreOf = (cell: Cell, size: number): Point => ({
  x: columnOf(cell, size) + 0.5,
  y: rowOf(cell, size) + 0.5,
});

/** How much of the time from the last step to the next has passed, from 0 to 1. */
export const stepShare = ({ timeMs, steppedAtMs, nextStepAtMs }: SnakeScene): number =>
  Math.min(1, (timeMs - steppedAtMs) / (nextStepAtMs - steppedAtMs));

/** Where the part of a snake is that lies `cells` behind its head, as it glides into its last step. */
export function pointAlong(snake: Snake, scene: SnakeScene, cells: number): Point {
  const { body, tailFrom } = snake;
  const glides = snake.outAtMs === null && scene.steppedAtMs > 0 && scene.ending === null;
  const along = cells + (glides ? 1 - stepShare(scene) : 0);
  const index = Math.floor(along);
  const near = centreOf(body[index] ?? tailFrom, scene.size);
  const far = centreOf(body[index + 1] ?? tailFrom, scene.size);
  const share = along - index;
  return { x: lerp(near.x, far.x, share), y: lerp(near.y, far.y, share) };
}
