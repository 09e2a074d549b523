import { Direction } from 'hoofbeat/rules';
import type { Keys } from './view.ts';

const SWIPE_PX = 22;

const KEYS = {
  ArrowUp: Direction.up,
  ArrowRight: Direction.right,
  ArrowDown: Direction.down,
  ArrowLeft: Direction.left,
  KeyW: Direction.up,
  KeyD: Direction.right,
  KeyS: Direction.down,
  KeyA: Direction.left,
};

/** Listens for swipes until `signal` aborts, and gives the keys that do the same: the arrows, and W A S D. */
export function steering(
  element: HTMLElement,
  signal: AbortSignal,
  steer: (direction: Direction) => void,
): Keys {
  let swipe: { x: number; y: number; direction?: Direction } | undefined;
  element.addEventListener(
    'pointerdown',
    ({ clientX, clientY }) => {
      swipe = { x: clientX, y: clientY };
    },
    { signal },
  );
  // A finger that stays down can turn again, so each turn starts a new swipe where the last one ended.
  element.addEventListener(
    'pointermove',
    ({ clientX, clientY, buttons }) => {
      if (!swipe || buttons === 0) return;
      const [x, y] = [clientX - swipe.x, clientY - swipe.y];
      if (Math.hypot(x, y) < SWIPE_PX) return;
      const direction = directionOf(x, y);
      if (direction !== swipe.direction) steer(direction);
      swipe = { x: clientX, y: clientY, direction };
    },
    { signal },
  );
  return Object.fromEntries(Object.entries(KEYS).map(([code, direction]) => [code, () => steer(direction)]));
}

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Direction.right : Direction.left;
  return y > 0 ? Direction.down : Direction.up;
}
