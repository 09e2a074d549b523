import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGET_BEFORE_PLAY_MS, BUDGET_DURING_PLAY_MS, createWarmer } from './warmer.ts';

/** The time that each frame spent, on a clock that only the jobs move. */
function framesFor(costsMs: number[], budgetMs: number): number[] {
  let clockMs = 0;
  const jobs = costsMs.map((costMs) => () => {
    clockMs += costMs;
  });
  const warm = createWarmer(jobs, () => clockMs);
  const spentMs: number[] = [];
  for (let more = true; more; ) {
    const startMs = clockMs;
    more = warm(budgetMs);
    spentMs.push(clockMs - startMs);
  }
  return spentMs;
}

test('a frame stops at its budget: 8 ms before play and 1.5 ms during it', () => {
  expect(framesFor(Array(20).fill(1), BUDGET_BEFORE_PLAY_MS)).toEqual([8, 8, 4]);
  expect(framesFor(Array(7).fill(0.5), BUDGET_DURING_PLAY_MS)).toEqual([1.5, 1.5, 0.5]);
});

test('idle frames pay back a job that overran', () => {
  expect(framesFor([6, 1], BUDGET_DURING_PLAY_MS)).toEqual([6, 0, 0, 0, 1]);
});

test('every job runs once, and the total is never more than one job ahead of the budget', () => {
  const costs = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1 });
  fc.assert(
    fc.property(costs, fc.constantFrom(1.5, 8), (costsMs, budgetMs) => {
      let totalMs = 0;
      for (const [frame, spentMs] of framesFor(costsMs, budgetMs).entries()) {
        totalMs += spentMs;
        expect(totalMs).toBeLessThanOrEqual((frame + 1) * budgetMs + Math.max(...costsMs));
      }
      expect(totalMs).toBe(costsMs.reduce((sum, costMs) => sum + costMs));
    }),
    { seed: 1 },
  );
});
