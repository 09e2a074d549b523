import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGET_BEFORE_PLAY_MS, BUDGET_DURING_PLAY_MS, warm } from './warmer.ts';

/** The time that each frame spent, on a clock that only the jobs move. */
async function framesFor(costsMs: number[], budgetOf: (frame: number) => number | null): Promise<number[]> {
  let clockMs = 0;
  const startsMs: number[] = [];
  const jobs = costsMs.map((costMs) => async () => {
    clockMs += costMs;
  });
  await warm(jobs, { nowMs: () => clockMs, nextFrame: async () => budgetOf(startsMs.push(clockMs) - 1) });
  return startsMs.map((startMs, frame) => (startsMs[frame + 1] ?? clockMs) - startMs);
}

test('a frame stops at its budget: 8 ms before play and 1.5 ms once it begins', async () => {
  const budgetOf = (frame: number) => (frame < 2 ? BUDGET_BEFORE_PLAY_MS : BUDGET_DURING_PLAY_MS);
  expect(await framesFor(Array(39).fill(0.5), budgetOf)).toEqual([8, 8, 1.5, 1.5, 0.5]);
});

test('idle frames pay back a job that overran', async () => {
  expect(await framesFor([6, 1], () => 1.5)).toEqual([6, 0, 0, 0, 1]);
});

test('it gives up when the page is left', async () => {
  expect(await framesFor([8, 8, 8], (frame) => (frame === 0 ? 8 : null))).toEqual([8, 0]);
});

test('every job runs once, and the total is never more than one job ahead of the budget', async () => {
  const costs = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(costs, fc.constantFrom(1.5, 8), async (costsMs, budgetMs) => {
      let totalMs = 0;
      for (const [frame, spentMs] of (await framesFor(costsMs, () => budgetMs)).entries()) {
        totalMs += spentMs;
        expect(totalMs).toBeLessThanOrEqual((frame + 1) * budgetMs + Math.max(...costsMs));
      }
      expect(totalMs).toBe(costsMs.reduce((sum, costMs) => sum + costMs));
    }),
    { seed: 1 },
  );
});
