import type { Point } from '../surface/surface.ts';
import { createSpring, type Spring, settle } from './spring.ts';

const DAMPING = 0.75;

interface Follower {
  x: Spring;
  y: Spring;
  target: Point;
  isWanted: boolean;
  pinnedMs: number;
}

/** Named points that chase their targets on springs. One that goes a frame unasked for is forgotten. */
export class Followers {
  readonly #byName = new Map<string, Follower>();

  /** A new follower begins at its target. */
  toward(name: string, target: Point, hz: number): Point {
    const follower = this.#byName.get(name) ?? {
      x: createSpring(hz, DAMPING, target.x),
      y: createSpring(hz, DAMPING, target.y),
      target,
      isWanted: true,
      pinnedMs: 0,
    };
    this.#byName.set(name, follower);
    follower.isWanted = true;
    if (follower.pinnedMs <= 0) follower.target = target;
    return { x: follower.x.value, y: follower.y.value };
  }

  /** Keeps a follower at a point for a while, wherever it is asked to go. */
  pin(name: string, target: Point, pinnedMs: number): void {
    const follower = this.#byName.get(name);
    if (follower) Object.assign(follower, { target, pinnedMs });
  }

  advance(elapsedMs: number): void {
    for (const [name, follower] of this.#byName) {
      if (!follower.isWanted) this.#byName.delete(name);
      follower.isWanted = false;
      follower.pinnedMs -= elapsedMs;
      settle(follower.x, follower.target.x, elapsedMs);
      settle(follower.y, follower.target.y, elapsedMs);
    }
  }

  clear(): void {
    this.#byName.clear();
  }
}
