import { below, seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { expect, test } from 'vitest';
import { rate } from './ratings.ts';

const duel = (winner: number, loser: number) => [
  { bot: winner, place: 1 },
  { bot: loser, place: 2 },
];

test('400 points are odds of ten to one', () => {
  const [first, second] = rate(2, [...Array(10_000).fill(duel(0, 1)), ...Array(1000).fill(duel(1, 0))]);
  expect([first.rating, second.rating]).toEqual([1200, 800]);
});

test('a bot that never loses, or never plays, has a rating too', () => {
  const [winner, loser, idle] = rate(3, Array(50).fill(duel(0, 1)));
  expect([winner.rating > 1200, loser.rating < 800, idle.rating]).toEqual([true, true, 1000]);
  expect(idle.uncertainty).toBeGreaterThan(500);
});

test.for([2, 4])('with %i seats, the true rating lies within the uncertainty 95 times in 100', (seats) => {
  const truth = [850, 950, 1050, 1150];
  const random = seedRandom(1);
  const draw = () => (below(random, 1e6) + 0.5) / 1e6;
  const game = () =>
    truth
      .map((rating, bot) => ({ bot, luck: draw(), time: -Math.log(draw()) / 10 ** (rating / 400) }))
      .sort((a, b) => a.luck - b.luck)
      .slice(0, seats)
      .sort((a, b) => a.time - b.time)
      .map(({ bot }, index) => ({ bot, place: index + 1 }));
  const hits = Array.from({ length: 100 }, () => rate(4, Array.from({ length: 200 }, game))).flatMap(
    (ratings) =>
      ratings.filter(
        ({ rating, uncertainty }, bot) => Math.abs(rating - truth[bot]) <= uncertainty && uncertainty < 100,
      ),
  );
  expect(hits.length).toBeGreaterThanOrEqual(380);
});
