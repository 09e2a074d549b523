import { describe, expect, test } from 'vitest';
import {
  advanceShards,
  createShards,
  type Launch,
  launch,
  MAX_SHARDS,
  opacityOf,
  pastRim,
  type Shard,
} from './shards.ts';

const GROUND = { left: 0, top: 0, right: 200, bottom: 200 };
/** Thrown from the ground, it is in the air for half a second. */
const TOSS: Launch<number> = {
  body: 0,
  tint: 0,
  size: 4,
  x: 100,
  y: 100,
  z: 0,
  speedX: 40,
  speedY: 0,
  rise: 130,
  spin: 8,
  stretch: 1,
  veer: 0,
  coldTint: 0,
};

function thrown(changes: Partial<Launch<number>> = {}) {
  const shards = createShards<number>(GROUND);
  launch(shards, { ...TOSS, ...changes });
  return { shards, shard: shards.pool[0] as Shard<number> };
}

describe('a shard', () => {
  test('falls at 520 units a second squared', () => {
    const { shards, shard } = thrown();
    advanceShards(shards, 250);
    expect(shard.z).toBeCloseTo(16.25);
    expect(shard.rise).toBeCloseTo(0);
  });

  test('keeps 0.45 of its rise, 0.55 of its travel and 0.5 of its spin in a bounce', () => {
    const { shards, shard } = thrown();
    advanceShards(shards, 500);
    expect([shard.rise / 130, shard.speedX / 40, shard.spin / 8]).toEqual(
      [0.45, 0.55, 0.5].map((share) => expect.closeTo(share)),
    );
  });

  test.each([10, 30, 60, 144, 1000])(
    'comes to rest after two bounces, in one place at %i frames a second',
    (rate) => {
      const { shards, shard } = thrown();
      for (let frame = 0; frame < rate; frame++) advanceShards(shards, 1000 / rate);
      expect(shard.z).toBe(0);
      expect(shard.x).toBeCloseTo(100 + 20 * (1 + 0.45 * 0.55 + (0.45 * 0.55) ** 2), 6);
    },
  );

  test.each([true, false])('rests for 50 ms, goes out for 120 and is gone (blinking: %s)', (blinks) => {
    const { shards, shard } = thrown();
    while (shard.restedMs === 0) advanceShards(shards, 1);
    const opacities: number[] = [];
    while (shards.count > 0) {
      opacities.push(opacityOf(shard, blinks));
      advanceShards(shards, 1);
    }
    expect(opacities.findIndex((opacity) => opacity < 1)).toBe(50);
    expect(opacities).toHaveLength(170);
    expect(Math.min(...opacities)).toBeLessThan(0.5);
    expect(opacities.some((opacity, index) => opacity > (opacities[index - 1] ?? 1))).toBe(blinks);
  });

  test('that veers is turned to one side by its first bounce, and back by its second', () => {
    const { shards, shard } = thrown({ veer: 0.5 });
    const courses = [500, 225].map((elapsedMs) => {
      advanceShards(shards, elapsedMs + 1);
      return Math.atan2(shard.speedY, shard.speedX);
    });
    expect(courses).toEqual([expect.closeTo(0.5), expect.closeTo(0)]);
  });

  test('falls on past the rim, and never lands again', () => {
    const { shards, shard } = thrown({ x: -30, speedX: 50 });
    advanceShards(shards, 550);
    expect(pastRim(shard, GROUND)).toBeGreaterThan(0);
    advanceShards(shards, 100);
    expect(pastRim(shard, GROUND)).toBe(0);
    expect(shard.z).toBeLessThan(-20);
    advanceShards(shards, 300);
    expect(shards.count).toBe(0);
  });
});

describe('the pool', () => {
  test('gives up its oldest shards when full', () => {
    const shards = createShards<number>(GROUND);
    for (let body = 0; body < MAX_SHARDS + 5; body++) launch(shards, { ...TOSS, body });
    expect(shards.pool.map(({ body }) => body)).toEqual(
      Array.from({ length: MAX_SHARDS }, (_, index) => index + 5),
    );
  });

  test('keeps the living in order, and launches the dead afresh', () => {
    const { shards, shard } = thrown({ rise: 0 });
    for (const body of [1, 2]) launch(shards, { ...TOSS, body });
    advanceShards(shards, 700);
    launch(shards, { ...TOSS, body: 3 });
    expect(shards.pool.map(({ body }) => body)).toEqual([1, 2, 3]);
    expect(shards.pool[2]).toBe(shard);
    expect(shard).toMatchObject({ landings: 0, restedMs: 0 });
  });
});
