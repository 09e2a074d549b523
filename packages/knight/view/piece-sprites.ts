import { easeBackOut, easeQuadIn, easeQuadOut, easeSinInOut } from 'd3-ease';
import type { Point, Scheduler } from 'hoofbeat/view';
import { chain, type Motion, type Pose, poseAt, type Step } from 'hoofbeat/view';
import type { Seen } from '../rules/cues.ts';
import type { PieceMotion, Scene, ScenePiece } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { spotOf } from './layout.ts';

/** Squashes, and springs back upright. */
export const LANDING: Step[] = [
  { ms: 45, wide: 1.2, tall: 0.8 },
  { ms: 200, wide: 1, tall: 1, ease: easeBackOut.overshoot(3) },
];

const UPRIGHT = { z: 0, wide: 1, tall: 1, rotation: 0, alpha: 1 };

const MOVES: Record<PieceMotion, Step> = {
  spawn: { ms: 120 },
  step: { ms: 140, arc: 6, tall: 1.1, wide: 0.92, ease: easeSinInOut },
  push: { ms: 190, ease: easeQuadOut },
  pull: { ms: 80 },
  hop: { ms: 170, arc: 16, ease: easeSinInOut },
  fling: { ms: 380, arc: 42, ease: easeSinInOut },
};

/** A body on the board. It keeps to the real clock, since players act on what it shows. */
export interface Figure {
  motion: Motion;
  movedMs: number;
}

/** A piece as it is shown, which may lag behind the scene while a cue about it is on its way. */
export interface PieceSprite extends Figure {
  piece: Seen & Pick<ScenePiece, 'stunBeats' | 'left' | 'next'>;
  /** The cues about it that have yet to show. */
  holds: number;
  hitMs: number;
  /** The damage number that it showed last. */
  tally: number;
  casedMs: number;
}

const FLASH_MS = 170;

/** How much of a hit's white flash still shows. */
export const flashAt = ({ hitMs }: PieceSprite, nowMs: number): number =>
  1.5 - (1.5 * (nowMs - hitMs)) / FLASH_MS;

export const standing = (square: Square): Figure => ({ motion: chain(spotOf(square), []), movedMs: 0 });

export class PieceSprites {
  readonly #byId = new Map<number, PieceSprite>();
  readonly #clock: Scheduler;

  constructor(clock: Scheduler) {
    this.#clock = clock;
  }

  all(): Iterable<PieceSprite> {
    return this.#byId.values();
  }

  standingAt({ x, y }: Point): PieceSprite | undefined {
    return [...this.all()].find(({ motion: { end } }) => end.x === x && end.y === y && end.alpha > 0);
  }

  /** Where the pieces of a kind show now. */
  placesOf(kind: Seen['kind']): Point[] {
    return [...this.all()]
      .filter(({ piece }) => piece.kind === kind)
      .map((sprite) => this.poseOf(sprite))
      .filter(({ alpha }) => alpha > 0);
  }

  poseOf({ motion, movedMs }: Figure): Pose {
    return poseAt(motion, this.#clock.nowMs - movedMs);
  }

  /** Keeps a piece from following the scene until it is released. Before that it walks to `square`. */
  hold(seen: Seen, square: Square): PieceSprite {
    const sprite = this.#byId.get(seen.id) ?? this.#add({ ...seen, square });
    if (sprite.holds++ === 0 && sprite.piece.square !== square) this.move(sprite, square, 'step');
    return sprite;
  }

  /** Brings a held piece up to date with a cue about it, its place aside. */
  release(sprite: PieceSprite, seen: Seen): void {
    sprite.holds--;
    this.#update(sprite, seen);
  }

  hide(sprite: PieceSprite): void {
    sprite.motion = chain({ ...sprite.motion.end, alpha: 0 }, []);
  }

  /** Takes it from where it is now, or from `start`, through the steps. */
  animate(sprite: PieceSprite, steps: Step[], start: Partial<Pose> = {}): void {
    sprite.motion = chain({ ...this.poseOf(sprite), ...start }, steps);
    sprite.movedMs = this.#clock.nowMs;
  }

  /** Has it come to its square from `start`, by default falling from above. */
  enter(
    sprite: PieceSprite,
    start: Partial<Pose> = { z: 26, alpha: 0 },
    step: Step = { ms: 150, ease: easeQuadIn },
  ): void {
    const arrival = { ...UPRIGHT, ...spotOf(sprite.piece.square) };
    this.animate(sprite, [{ ...arrival, ...step }, ...LANDING], { ...arrival, ...start });
  }

  move(sprite: PieceSprite, square: Square, motion: PieceMotion): void {
    sprite.piece.square = square;
    const rotation = motion === 'fling' ? -4 * Math.PI : this.poseOf(sprite).rotation;
    this.animate(sprite, [{ ...UPRIGHT, ...spotOf(square), ...MOVES[motion] }, ...LANDING], { rotation });
  }

  /** Jolts it toward a point and back onto its square. */
  jolt(sprite: PieceSprite, by: Point): void {
    const { x, y } = spotOf(sprite.piece.square);
    const away = { ...UPRIGHT, ms: 70, x: x + by.x, y: y + by.y, wide: 1.15, tall: 0.85 };
    this.animate(sprite, [away, { ...UPRIGHT, ms: 220, x, y, ease: easeBackOut.overshoot(3) }]);
  }

  /** Whatever is not held moves to where the scene has it, which also smooths over a correction. */
  follow({ pieces }: Scene): void {
    const present = new Set<number>();
    for (const piece of pieces) {
      present.add(piece.id);
      const sprite = this.#byId.get(piece.id) ?? this.#add(piece);
      if (sprite.holds > 0) continue;
      if (sprite.piece.square !== piece.square) this.move(sprite, piece.square, piece.motion);
      this.#update(sprite, piece);
    }
    for (const [id, { holds }] of this.#byId) if (holds === 0 && !present.has(id)) this.#byId.delete(id);
  }

  clear(): void {
    this.#byId.clear();
  }

  #update(sprite: PieceSprite, seen: Seen): void {
    if (seen.casing !== sprite.piece.casing) sprite.casedMs = this.#clock.nowMs;
    Object.assign(sprite.piece, seen, { square: sprite.piece.square });
  }

  #add(seen: Seen): PieceSprite {
    const piece = { stunBeats: 0, left: 0, next: seen.square, ...seen };
    const sprite = {
      ...standing(seen.square),
      piece,
      holds: 0,
      hitMs: -Infinity,
      tally: 0,
      casedMs: -Infinity,
    };
    this.#byId.set(seen.id, sprite);
    return sprite;
  }
}
