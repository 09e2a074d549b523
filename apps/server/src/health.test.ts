import { expect, test } from 'vitest';
import { Health } from './health.ts';

const full = () => Promise.reject(new Error('disk is full'));
const fine = async () => {};

test('a failing write is not hidden by another that succeeds, and is cleared by its own success', async () => {
  const health = new Health(() => 0);
  const write = health.watch({ large: (work) => work(), small: fine });
  await expect(write.large(full)).rejects.toThrow('disk is full');
  await write.small();
  expect(health.fault).toBe('disk is full');
  await write.large(fine);
  expect(health.fault).toBeUndefined();
});

test('a probe clears a failure only if it succeeds, and nothing has failed lately', async () => {
  let nowMs = 0;
  const health = new Health(() => nowMs);
  const fail = async () => health.failed('flush', new Error('disk is full'));
  await fail();
  for (const probe of [fine, full, fail]) {
    await health.recheck(probe);
    expect(health.fault).toBe('disk is full');
    nowMs += 5000;
  }
  await health.recheck(fine);
  expect(health.fault).toBeUndefined();
});
