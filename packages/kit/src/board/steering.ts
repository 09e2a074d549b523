import { Direction } from 'hoofbeat/rules';
import type { Actions, Handlers } from '../input/actions.ts';

const SWIPE_PX = 22;

/** The actions of a game that is steered four ways. */
export const STEERING: Actions = {
  up: { keys: ['ArrowUp', 'KeyW'], buttons: ['up', 'tiltUp'] },
  left: { keys: ['ArrowLeft', 'KeyA'], buttons: ['left', 'tiltLeft'] },
  down: { keys: ['ArrowDown', 'KeyS'], buttons: ['down', 'tiltDown'] },
  right: { keys: ['ArrowRight', 'KeyD'], buttons: ['right', 'tiltRight'] },
};

/** Listens for swipes until `signal` aborts, and gives the handlers of `STEERING`. */
export function steering(
  element: HTMLElement,
  signal: AbortSignal,
  steer: (direction: Direction) => void,
): Handlers {
  /** By pointer, since a second finger may rest on the board. */
  const swipes = new Map<number, { x: number; y: number; direction?: Direction }>();
  element.addEventListener(
    'pointerdown',
    ({ pointerId, clientX, clientY }) => swipes.set(pointerId, { x: clientX, y: clientY }),
    { signal },
  );
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(type, ({ pointerId }) => swipes.delete(pointerId), { signal });
  // A finger that stays down can turn again, so each turn starts a new swipe where the last one ended.
  element.addEventListener(
    'pointermove',
    ({ pointerId, clientX, clientY, buttons }) => {
      const swipe = swipes.get(pointerId);
      if (!swipe || buttons === 0) return;
      const [x, y] = [clientX - swipe.x, clientY - swipe.y];
      if (Math.hypot(x, y) < SWIPE_PX) return;
      const direction = directionOf(x, y);
      if (direction !== swipe.direction) steer(direction);
      swipes.set(pointerId, { x: clientX, y: clientY, direction });
    },
    { signal },
  );
  return Object.fromEntries(
    Object.entries(Direction).map(([name, direction]) => [name, () => steer(direction)]),
  );
}

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Direction.right : Direction.left;
  return y > 0 ? Direction.down : Direction.up;
}
