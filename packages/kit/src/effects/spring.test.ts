import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSpring, settle } from './spring.ts';

test('a spring never swings wider than it began, at any stiffness and frame rate', () => {
  const frames = fc.array(fc.integer({ min: 0, max: 5000 }), { minLength: 1 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 10_000 }),
      fc.integer({ min: 0, max: 10 }),
      frames,
      (hz, tenths, framesMs) => {
        const spring = createSpring(hz, tenths / 10, 1);
        for (const frameMs of framesMs) expect(Math.abs(settle(spring, 0, frameMs))).toBeLessThan(1.0001);
      },
    ),
    { seed: 1 },
  );
});

test.each([0.3, 1])('one long frame and many short ones end alike, at a damping of %d', (damping) => {
  const [leaping, creeping] = [createSpring(2, damping), createSpring(2, damping)];
  settle(leaping, 10, 250);
  for (let frame = 0; frame < 50; frame++) settle(creeping, 10, 5);
  expect(creeping.value).toBeCloseTo(leaping.value, 8);
  expect(leaping.value > 10).toBe(damping < 1);
  expect(settle(leaping, 10, 5000)).toBeCloseTo(10);
});
