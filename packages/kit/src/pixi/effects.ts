import type { Shape } from '../art/shapes.ts';
import { Camera } from '../effects/camera.ts';
import { Crowding } from '../effects/crowding.ts';
import { type Debris, throwDebris } from '../effects/debris.ts';
import {
  chain,
  clamp01,
  lerp,
  type Motion,
  mixColours,
  type Pose,
  poseAt,
  type Step,
} from '../effects/motion.ts';
import { Scheduler } from '../effects/scheduler.ts';
import {
  advanceShards,
  createShards,
  type Ground,
  launch,
  opacityOf,
  pastRim,
  type Shard,
  type Shards,
} from '../effects/shards.ts';
import { settings } from '../settings/settings.ts';
import type { Point } from '../surface/surface.ts';
import type { Painter } from './painter.ts';
import { Depth, type Look } from './placement.ts';

const MAX_ACTORS = 400;
/** Two actors that do the same within this time are one. */
const MERGE_MS = 80;
/** An actor that grows past this size is drawn fainter in a crowd, down to `FAINTEST`. */
const LARGE = 36;
const FAINTEST = 0.25;
const COOLING_MS = 650;
/** Shards fade over this distance past the rim, so that the canvas's edge never cuts one in half. */
const FADE_DISTANCE = 14;

/** A sprite or a label, and how it starts out. */
export type Cast<Name> = ({ sprite: Name | Shape } | { label: string }) &
  Point &
  Partial<Pose> &
  Look & {
    shadow?: boolean;
    /** It takes the place of an actor with the same key. */
    key?: string;
  };

interface Actor<Name> {
  cast: Cast<Name>;
  motion: Motion;
  bornMs: number;
  opacity: number;
}

/** All that is for show alone, on a clock of its own that the camera may slow down or stop. */
export class Effects<Name extends string> {
  readonly camera: Camera;
  readonly shards: Shards<Name | Shape>;
  readonly #scheduler = new Scheduler();
  readonly #crowding = new Crowding();
  #actors: Actor<Name>[] = [];

  constructor(ground: Ground, isCalm: () => boolean) {
    this.camera = new Camera(isCalm);
    this.shards = createShards(ground);
  }

  /** 1 while there is room for everything, and less the more effects have begun lately. */
  get room(): number {
    return this.#crowding.room;
  }

  /** How many of so many ornaments to show, by the room and the player's setting. */
  thin(count: number): number {
    return Math.floor(count * this.room * settings.effectStrength.value + Math.random());
  }

  /** Lets what follows show in full, however crowded the picture has been. */
  makeRoom(): void {
    this.#crowding.clear();
  }

  after(delayMs: number, run: () => void): void {
    if (delayMs > 0) this.#scheduler.after(delayMs, run);
    else run();
  }

  /** Takes a sprite or a label through the steps, and then away. */
  play(cast: Cast<Name>, ...steps: Step[]): void {
    const motion = chain(cast, steps);
    const isLarge = motion.links.some(({ to }) => to.size > LARGE);
    const actor = {
      cast,
      motion,
      bornMs: this.#scheduler.nowMs,
      opacity: isLarge ? lerp(FAINTEST, 1, this.room) : 1,
    };
    if (cast.key) this.#actors = this.#actors.filter((other) => other.cast.key !== cast.key);
    else if (this.#actors.some((other) => isRepeat(actor, other))) return;
    if (this.#actors.length === MAX_ACTORS) this.#actors.shift();
    this.#actors.push(actor);
    this.#crowding.add(1);
  }

  shatter(at: Point, debris: Debris<Name>): void {
    // A lone shard is somebody's body, which tells what happened at any strength.
    const count = debris.count === 1 ? Number(Math.random() < this.room) : this.thin(debris.count);
    for (const start of throwDebris(at, { ...debris, count })) launch(this.shards, start);
    this.#crowding.add(debris.count);
  }

  advance(realMs: number): void {
    const elapsedMs = this.camera.advance(realMs);
    this.#crowding.advance(elapsedMs);
    advanceShards(this.shards, elapsedMs);
    this.#scheduler.advance(elapsedMs);
    const { nowMs } = this.#scheduler;
    this.#actors = this.#actors.filter(({ motion, bornMs }) => nowMs - bornMs < motion.durationMs);
  }

  draw(painter: Painter<Name>): void {
    for (const { cast, motion, bornMs, opacity } of this.#actors) {
      const pose = poseAt(motion, this.#scheduler.nowMs - bornMs);
      const { x, y, z, size, wide, tall, rotation } = pose;
      const alpha = clamp01(pose.alpha) * opacity;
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
    this.#crowding.clear();
    this.shards.count = 0;
    this.camera.reset();
  }

  #drawShard(painter: Painter<Name>, shard: Shard<Name | Shape>, blinks: boolean): void {
    const { body, x, y, z, size, rotation, stretch } = shard;
    const { ground } = this.shards;
    const outside = pastRim(shard, ground);
    const alpha = opacityOf(shard, blinks) * clamp01(1 - outside / FADE_DISTANCE);
    const tint = mixColours(shard.tint, shard.coldTint, clamp01(shard.ageMs / COOLING_MS));
    const isChip = stretch > 0;
    const wide = isChip ? Math.sqrt(stretch) : 1;
    // A chip turns over as well as round, which narrows it.
    const tall = isChip ? (0.8 + 0.2 * Math.cos(rotation * 1.7)) / wide : 1;
    const depth = z < 0 && y < ground.bottom ? Depth.behind : y;
    painter.sprite(body, { x, y, z: z + size * 0.3, size, wide, tall, rotation, tint, alpha, depth });
    // A chip's size is its width, and its shadow is 1.8 times its radius.
    if (outside === 0) painter.shadow(shard, isChip ? size * 0.9 : 2.4 * size ** 0.6, alpha);
  }
}

const haveSameFields = (one: object, other: object): boolean =>
  Object.entries(one).every(([name, value]) => value === other[name as keyof object]);

function isRepeat({ cast, motion, bornMs }: Actor<string>, earlier: Actor<string>): boolean {
  const { end } = earlier.motion;
  if (bornMs - earlier.bornMs >= MERGE_MS || motion.end.x !== end.x || motion.end.y !== end.y) return false;
  return haveSameFields(motion.end, end) && haveSameFields(cast, earlier.cast);
}
