import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type FreePlayer, PATIENCE_MS, pair, REST_MS } from './pairing.ts';

const free = (place: number, waitedMs = REST_MS, lastGame: string | null = null) => ({
  place,
  waitedMs,
  lastGame,
});
const placesOf = (games: FreePlayer[][]) =>
  games.map((game) => game.map(({ place }) => place).sort((a, b) => a - b));

test.for([
  [
    'neighbours meet',
    [free(0), free(1), free(8), free(9)],
    [
      [0, 1],
      [8, 9],
    ],
  ],
  ['nobody is called during their rest', [free(0), free(1, REST_MS - 1)], []],
  ['those far apart wait for somebody nearer', [free(0), free(9)], []],
  ['but not for ever', [free(0, PATIENCE_MS), free(9)], [[0, 9]]],
  [
    'a new opponent comes before a nearer one',
    [free(0, PATIENCE_MS, 'a'), free(1, PATIENCE_MS, 'a'), free(9)],
    [[0, 9]],
  ],
  ['two who have just met wait for others', [free(0, REST_MS, 'a'), free(1, REST_MS, 'a')], []],
  ['and meet again if none comes', [free(0, PATIENCE_MS, 'a'), free(1, PATIENCE_MS, 'a')], [[0, 1]]],
  [
    'of three, the one who has waited least sits out',
    [free(0), free(1, REST_MS + 1), free(2, REST_MS + 2)],
    [[1, 2]],
  ],
] as [string, FreePlayer[], number[][]][])('%s', ([, players, games]) => {
  expect(placesOf(pair(players, 2, 10))).toEqual(games);
});

test('nobody is in two games, and too few for one are left of those whose patience is over', () => {
  const player = fc.tuple(fc.nat(2 * PATIENCE_MS), fc.constantFrom(null, 'a', 'b'));
  fc.assert(
    fc.property(fc.array(player, { maxLength: 40 }), fc.integer({ min: 2, max: 4 }), (drawn, size) => {
      const players = drawn.map(([waitedMs, lastGame], index) => free(3 * index, waitedMs, lastGame));
      const games = pair(players, size, 3 * players.length);
      const seated = new Set(games.flat());
      expect(seated.size).toBe(games.length * size);
      expect(players.filter((one) => one.waitedMs >= PATIENCE_MS && !seated.has(one)).length).toBeLessThan(
        size,
      );
    }),
  );
});

test('where only some games may open, they go to those who have waited longest', () => {
  const players = [free(0), free(1), free(8), free(9, REST_MS + 1)];
  expect([0, 1].map((most) => placesOf(pair(players, 2, 10, most)))).toEqual([[], [[8, 9]]]);
});
