import { Direction, Track } from 'hoofbeat/rules';
import type { Input, Keys } from 'hoofbeat/view';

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

export function steer(canvas: HTMLElement, input: Input<Direction>, signal: AbortSignal): Keys {
  let swipe: { x: number; y: number; direction?: Direction } | undefined;
  canvas.addEventListener(
    'pointerdown',
    ({ clientX, clientY }) => {
      swipe = { x: clientX, y: clientY };
    },
    { signal },
  );
  // A finger that stays down can turn again, so each turn starts a new swipe where the last one ended.
  canvas.addEventListener(
    'pointermove',
    ({ clientX, clientY, buttons }) => {
      if (!swipe || buttons === 0) return;
      const [x, y] = [clientX - swipe.x, clientY - swipe.y];
      if (Math.hypot(x, y) < SWIPE_PX) return;
      const direction = directionOf(x, y);
      if (direction !== swipe.direction) input.commit(direction);
      swipe = { x: clientX, y: clientY, direction };
    },
    { signal },
  );
  const turns = Object.entries(KEYS).map(([code, direction]) => [code, () => input.commit(direction)]);
  return { ...Object.fromEntries(turns), KeyM: () => input.sample(Track.mark, 0) };
}

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Direction.right : Direction.left;
  return y > 0 ? Direction.down : Direction.up;
}
