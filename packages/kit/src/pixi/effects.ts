import type { Shape } from '../art/shapes.ts';
import { Camera } from '../effects/camera.ts';
import { between, chain, clamp01, type Motion, type Pose, poseAt, type Step } from '../effects/motion.ts';
import { Scheduler } from '../effects/scheduler.ts';
import {
  advanceShards,
  createShards,
  type Ground,
  launch,
  opacityOf,
  pastRim,
  riseFor,
  type Shard,
  type Shards,
} from '../effects/shards.ts';
import type { Point } from '../surface/surface.ts';
import type { Painter } from './painter.ts';
import { Depth, type Look } from './placement.ts';

const MAX_ACTORS = 400;
const CHIPS: readonly Shape[] = ['chip3', 'chip4', 'chip5'];
/** Shards fade over this distance past the rim, so that the canvas's edge never cuts one in half. */
const FADE_DISTANCE = 14;

/** A sprite or a label, and how it starts out. */
export type Cast<Name> = ({ sprite: Name | Shape } | { label: string }) &
  Point &
  Partial<Pose> &
  Look & { shadow?: boolean };

export interface Debris<Name> {
  count: number;
  /** Tumbling polygons, unless a sprite is named. */
  sprite?: Name | Shape;
  /** Dealt out in turn. */
  tints?: readonly number[];
  size?: number;
  /** Scales how far and how high they fly. */
  force?: number;
  /** A speed that all of them share. */
  lean?: Point;
}

interface Actor<Name> {
  cast: Cast<Name>;
  motion: Motion;
  bornMs: number;
}

/** All that is for show alone, on a clock of its own that the camera may slow down or stop. */
export class Effects<Name extends string> {
  readonly camera: Camera;
  readonly shards: Shards<Name | Shape>;
  readonly #scheduler = new Scheduler();
  #actors: Actor<Name>[] = [];

  constructor(ground: Ground, isCalm: () => boolean) {
    this.camera = new Camera(isCalm);
    this.shards = createShards(ground);
  }

  after(delayMs: number, run: () => void): void {
    if (delayMs > 0) this.#scheduler.after(delayMs, run);
    else run();
  }

  /** Takes a sprite or a label through the steps, and then away. */
  play(cast: Cast<Name>, ...steps: Step[]): void {
    if (this.#actors.length === MAX_ACTORS) this.#actors.shift();
    this.#actors.push({ cast, motion: chain(cast, steps), bornMs: this.#scheduler.nowMs });
  }

  shatter({ x, y }: Point, { count, sprite, tints = [], size = 4, force = 1, lean }: Debris<Name>): void {
    const turn = Math.random();
    // Near the top of the picture they are thrown flatter, so as to stay in it.
    const fastestRise = Math.min(150 * Math.sqrt(force), riseFor(Math.max(6, y - 16)));
    for (let index = 0; index < count; index++) {
      const angle = 2 * Math.PI * (turn + (index + between(0, 0.7)) / count);
      const speed = between(22, 62) * force;
      launch(this.shards, {
        body: sprite ?? (CHIPS[Math.floor(between(0, CHIPS.length))] as Shape),
        tint: tints[index % tints.length] ?? 0xffffff,
        size: count === 1 ? size : size * between(0.75, 1.25),
        x,
        y,
        z: between(5, 12),
        speedX: Math.cos(angle) * speed + (lean?.x ?? 0),
        speedY: Math.sin(angle) * speed * 0.75 + (lean?.y ?? 0),
        rise: between(0.6, 1) * fastestRise,
        spin: between(6, 14) * (Math.cos(angle) < 0 ? -1 : 1),
      });
    }
  }

  advance(realMs: number): void {
    const elapsedMs = this.camera.advance(realMs);
    advanceShards(this.shards, elapsedMs);
    this.#scheduler.advance(elapsedMs);
    const { nowMs } = this.#scheduler;
    this.#actors = this.#actors.filter(({ motion, bornMs }) => nowMs - bornMs < motion.durationMs);
  }

  draw(painter: Painter<Name>): void {
    for (const { cast, motion, bornMs } of this.#actors) {
      const { x, y, z, size, wide, tall, rotation, alpha } = poseAt(motion, this.#scheduler.nowMs - bornMs);
      const { tint, pivot, depth = 'label' in cast ? Depth.label : Depth.air } = cast;
      const mark = { x, y, z, size, wide, tall, rotation, alpha, tint, pivot, depth };
      if ('label' in cast) painter.label(cast.label, mark);
      else painter.sprite(cast.sprite, mark);
      if (cast.shadow) painter.shadow(mark, size * 0.7, alpha);
    }
    const blinks = !this.camera.isCalm();
    const { pool, count } = this.shards;
    for (let index = 0; index < count; index++) this.#drawShard(painter, pool[index] as Shard<Name>, blinks);
  }

  reset(): void {
    this.#actors = [];
    this.#scheduler.clear();
    this.shards.count = 0;
    this.camera.reset();
  }

  #drawShard(painter: Painter<Name>, shard: Shard<Name | Shape>, blinks: boolean): void {
    const { body, x, y, z, size, rotation, tint } = shard;
    const { ground } = this.shards;
    const outside = pastRim(shard, ground);
    const alpha = opacityOf(shard, blinks) * clamp01(1 - outside / FADE_DISTANCE);
    const isChip = CHIPS.includes(body as Shape);
    // A chip turns over as well as round, which narrows it.
    const tall = isChip ? 0.7 + 0.3 * Math.cos(rotation * 1.7) : 1;
    const depth = z < 0 && y < ground.bottom ? Depth.behind : y;
    painter.sprite(body, { x, y, z: z + size * 0.3, size, tall, rotation, tint, alpha, depth });
    // A chip's size is its width, and its shadow is 1.8 times its radius.
    if (outside === 0) painter.shadow(shard, isChip ? size * 0.9 : 2.4 * size ** 0.6, alpha);
  }
}
