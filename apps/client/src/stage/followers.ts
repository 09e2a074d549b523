import { createSpring, type Spring, settle } from './spring.ts';
import type { Point } from './surface.ts';

const DAMPING = 0.75;

interface Follower {
  x: Spring;
  y: Spring;
  target: Point;
  isWanted: boolean;
}

/** Named points that chase their targets on springs. One that goes a frame unasked for is forgotten. */
export class Followers {
  readonly #byName = new Map<string, Follower>();

  /** A new follower begins at its target. */
  toward(name: string, target: Point, hz: number): Point {
    const { x, y } = this.#byName.get(name) ?? {
      x: createSpring(hz, DAMPING, target.x),
      y: createSpring(hz, DAMPING, target.y),
    };
    this.#byName.set(name, { x, y, target, isWanted: true });
    return { x: x.value, y: y.value };
  }

  advance(elapsedMs: number): void {
    for (const [name, follower] of this.#byName) {
      if (!follower.isWanted) this.#byName.delete(name);
      follower.isWanted = false;
      settle(follower.x, follower.target.x, elapsedMs);
      settle(follower.y, follower.target.y, elapsedMs);
    }
  }

  clear(): void {
    this.#byName.clear();
  }
}
