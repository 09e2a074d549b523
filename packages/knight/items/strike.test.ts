import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { dealt, TANK, testItem } from './items.fixture.ts';

testItem('web', 'makes a Strike Stun for longer', (id) => {
  const game = table(TANK, id).hop(2, 5).beats(2);
  expect(game.drawing).toBe('5:..8..... 7:...N....');
  return game;
});

testItem('drum', 'doubles a Strike on the beat', (id) => {
  const game = table(TANK, id).until(400);
  expect([dealt(game), dealt(game.until(900))]).toEqual([1, 2]);
  return game;
});

testItem('paddle', 'makes each hit of an exchange harder', (id) => {
  const game = table('3:..9..... 4:...5.... 5:...N....', id).until(900).hop(2, 3);
  expect(game.drawing).toBe('3:..5..... 5:...N....');
  return game;
});

testItem('bell', 'hits a Struck pawn again on the next beat, once', (id) => {
  const game = table(TANK, id).hop(2, 5).beats(2);
  expect(game.drawing).toBe('6:..7..... 7:...N....');
  return game;
});

test('the Paddle keeps its damage from Strike to Strike, until he moves on', () => {
  const game = table(TANK, 'paddle').hop(2, 5).hop(2, 5);
  expect(game.at(2, 5).hp).toBe(6);
  expect(game.hop(4, 5).hop(3, 7).hop(2, 5).at(2, 5).hp).toBe(5);
});
