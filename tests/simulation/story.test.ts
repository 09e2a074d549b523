import { expect, test } from 'vitest';
import { kinds, simulate } from './story.ts';

const SEEDS_PER_TEST = 30;

test.for(Array.from({ length: 10 }, (_, index) => index * SEEDS_PER_TEST + 1))(
  'the engine keeps its promises from seed %i',
  async (from) => {
    for (let seed = from; seed < from + SEEDS_PER_TEST; seed++) {
      await expect(simulate(seed), `npm run simulate -- --from ${seed} --seeds 1`).resolves.toBeTypeOf(
        'number',
      );
    }
  },
);

test('one seed tells one story', async () => {
  expect(await simulate(7)).toBe(await simulate(7));
  expect(await simulate(7)).not.toBe(await simulate(17));
});

// A seed tells its story among the modes with which it was found.
const withoutVersus = kinds.filter(({ mode }) => mode !== 'versus');

test.for([
  [23311, 'a page is left just after a seal', withoutVersus],
  [44935, "a commit of the game's first moment is held up", withoutVersus],
  [2005699, 'a dial is on its way as a server starts that nobody can reach'],
])('seed %i, in which %s', async ([seed, , among = kinds]) => {
  await expect(simulate(seed, among)).resolves.toBeTypeOf('number');
});
