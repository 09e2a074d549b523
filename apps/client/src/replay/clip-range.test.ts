import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CLIP_MS, rangeAround, withEnd, withStart } from './clip-range.ts';

test('however its ends are moved, a range lies inside the run and within the limits', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(withStart, withEnd), fc.nat(300_000)));
  fc.assert(
    fc.property(fc.nat(200_000), fc.nat(200_000), moves, (durationMs, atMs, moves) => {
      const first = rangeAround(atMs, durationMs);
      const { fromMs, toMs } = moves.reduce((range, [move, atMs]) => move(range, atMs, durationMs), first);
      expect([fromMs >= 0, toMs <= durationMs]).toEqual([true, true]);
      expect(toMs - fromMs).toBeGreaterThanOrEqual(Math.min(500, durationMs));
      expect(toMs - fromMs).toBeLessThanOrEqual(MAX_CLIP_MS);
    }),
    { seed: 1 },
  );
});

test('the other end stays where it is, if it can', () => {
  expect(withStart({ fromMs: 1000, toMs: 9000 }, 4000, 20_000)).toEqual({ fromMs: 4000, toMs: 9000 });
  expect(withEnd({ fromMs: 1000, toMs: 9000 }, 4000, 20_000)).toEqual({ fromMs: 1000, toMs: 4000 });
});
