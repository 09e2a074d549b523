import { expect, test } from 'vitest';
import { simulateCluster } from './story.ts';

const SEEDS_PER_TEST = 10;

test.for([1, 11, 21, 31])('the leases keep their promises from seed %i', async (from) => {
  for (let seed = from; seed < from + SEEDS_PER_TEST; seed++)
    await expect(
      simulateCluster(seed),
      `npm run simulate -- cluster --from ${seed} --seeds 1`,
    ).resolves.toBeTypeOf('number');
});

test('one seed tells one story', async () => {
  expect(await simulateCluster(7)).toBe(await simulateCluster(7));
});

test.for([
  [2000165, 'a run waits to be stored until its node has lost its lease'],
  [2000364, 'two seals of one millisecond are sent out of order'],
  [5000237, 'a frame arrives in the millisecond in which its node thaws'],
])('seed %i, in which %s', async ([seed]) => {
  await expect(simulateCluster(seed)).resolves.toBeTypeOf('number');
});
