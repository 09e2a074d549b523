export const MAX_SHARDS = 600;

const GRAVITY = 520;
const BOUNCES = 2;
const KEPT = { rise: 0.45, travel: 0.55, spin: 0.5 };
const REST_MS = 50;
const BLINK_MS = 120;
const BLINK_PERIOD_MS = 60;
/** How far below the ground a shard falls before it is gone. */
const DEPTH = 60;

export interface Ground {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Speeds are per second. */
export interface Launch<Body> {
  body: Body;
  tint: number;
  size: number;
  x: number;
  y: number;
  z: number;
  speedX: number;
  speedY: number;
  rise: number;
  spin: number;
  /** A polygon's length over its width, and 0 for a sprite. */
  stretch: number;
  /** The radians that each bounce turns its course by, to one side and then to the other. */
  veer: number;
  /** The tint that it cools to as it flies. */
  coldTint: number;
}

export interface Shard<Body> extends Launch<Body> {
  rotation: number;
  landings: number;
  ageMs: number;
  restedMs: number;
}

/** A pool of debris. The first `count` of `pool` are alive, oldest first. */
export interface Shards<Body> {
  ground: Ground;
  pool: Shard<Body>[];
  count: number;
}

export function createShards<Body>(ground: Ground): Shards<Body> {
  return { ground, pool: [], count: 0 };
}

/** The speed that carries a shard up by this height. */
export const riseFor = (height: number): number => Math.sqrt(2 * GRAVITY * height);

/** A full pool gives up its oldest shard. */
export function launch<Body>(shards: Shards<Body>, start: Launch<Body>): void {
  const { pool } = shards;
  if (shards.count === MAX_SHARDS) pool.push(...pool.splice(0, 1));
  else shards.count++;
  const fresh = { rotation: 0, landings: 0, ageMs: 0, restedMs: 0 };
  pool[shards.count - 1] = Object.assign(pool[shards.count - 1] ?? { ...start }, start, fresh);
}

export function advanceShards<Body>(shards: Shards<Body>, elapsedMs: number): void {
  const { pool } = shards;
  let alive = 0;
  for (let index = 0; index < shards.count; index++) {
    const shard = pool[index] as Shard<Body>;
    shard.ageMs += elapsedMs;
    move(shard, shards.ground, elapsedMs / 1000);
    if (shard.z < -DEPTH || shard.restedMs > REST_MS + BLINK_MS) continue;
    pool[index] = pool[alive] as Shard<Body>;
    pool[alive++] = shard;
  }
  shards.count = alive;
}

/** How far a shard is past the rim, or 0 over the ground. */
export function pastRim({ x, y }: Shard<unknown>, { left, top, right, bottom }: Ground): number {
  return Math.max(0, left - x, x - right, top - y, y - bottom);
}

export function opacityOf({ z, restedMs }: Shard<unknown>, blinks: boolean): number {
  if (restedMs <= REST_MS) return Math.min(1, 1 + z / DEPTH);
  if (!blinks) return 1 - (restedMs - REST_MS) / BLINK_MS;
  return (restedMs - REST_MS) % BLINK_PERIOD_MS < BLINK_PERIOD_MS / 2 ? 0.2 : 1;
}

/** Flies from one exact landing to the next, so that it comes to rest in one place at any frame rate. */
function move(shard: Shard<unknown>, ground: Ground, elapsedSeconds: number): void {
  let seconds = elapsedSeconds;
  while (shard.landings <= BOUNCES) {
    const landsIn =
      shard.z < 0 ? Infinity : (shard.rise + Math.sqrt(shard.rise ** 2 + 2 * GRAVITY * shard.z)) / GRAVITY;
    fly(shard, Math.min(seconds, landsIn));
    if (seconds < landsIn) return;
    seconds -= landsIn;
    if (pastRim(shard, ground) > 0) shard.z = -Number.EPSILON;
    else bounce(shard);
  }
  shard.restedMs += seconds * 1000;
}

function fly(shard: Shard<unknown>, seconds: number): void {
  shard.x += shard.speedX * seconds;
  shard.y += shard.speedY * seconds;
  shard.z += (shard.rise - (GRAVITY * seconds) / 2) * seconds;
  shard.rise -= GRAVITY * seconds;
  shard.rotation += shard.spin * seconds;
}

function bounce(shard: Shard<unknown>): void {
  shard.landings++;
  shard.z = 0;
  shard.rise *= -KEPT.rise;
  const { speedX, speedY, veer } = shard;
  shard.speedX = KEPT.travel * (speedX * Math.cos(veer) - speedY * Math.sin(veer));
  shard.speedY = KEPT.travel * (speedX * Math.sin(veer) + speedY * Math.cos(veer));
  shard.veer = -veer;
  shard.spin *= KEPT.spin;
}
