import { easeQuadIn } from 'd3-ease';
import { expect, test } from 'vitest';
import { chain, poseAt } from './motion.ts';

const leap = (firstMs: number) =>
  chain({ x: 10, size: 5 }, [
    { ms: firstMs, x: 50, arc: 8, ease: easeQuadIn },
    { ms: 200, size: 0 },
  ]);

test('a step eases what it names, and holds the rest', () => {
  expect(poseAt(leap(100), 50)).toMatchObject({ x: 20, z: 8, size: 5, alpha: 1 });
  expect(poseAt(leap(100), 200)).toMatchObject({ x: 50, z: 0, size: 0.625 });
});

test('retiming one step leaves the next as it was', () => {
  expect(poseAt(leap(400), 400 + 70)).toEqual(poseAt(leap(100), 100 + 70));
});

test('a motion waits at its start and stays at its end', () => {
  expect(poseAt(leap(100), -50)).toMatchObject({ x: 10, size: 5 });
  expect(poseAt(leap(0), Infinity)).toMatchObject({ x: 50, size: 0 });
});
