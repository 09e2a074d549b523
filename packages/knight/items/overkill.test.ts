import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { dealt, forced, numberOf, PAWN, testItem, withLives } from './items.fixture.ts';

// With the Trident he deals 3, so a plain pawn leaves 2 overkill.

testItem('axe', 'deals the overkill to the nearest pawn', (id) => {
  const game = table('3:...5.... 5:..p....5 7:...N....', id, 'trident').hop(2, 5);
  expect(game.drawing).toBe('3:...3.... 5:..N....5');
  return game;
});

testItem('bowling-ball', 'deals it to the column', (id) => {
  const game = table('0:..55.... 5:..p..... 7:..2N....', id, 'trident').hop(2, 5);
  expect(game.drawing).toBe('0:..35.... 5:..N.....');
  return game;
});

testItem('volcano', 'deals it all around', (id) => {
  const game = table('4:.5.25... 5:..p..... 7:...N....', id, 'trident').hop(2, 5);
  expect(game.drawing).toBe('4:.3..5... 5:..N.....');
  return game;
});

testItem('piggy-bank', 'saves it up, and pays', (id) => {
  const game = table('3:.p...... 5:..p..... 7:...N....', id, 'trident');
  expect([game.hop(2, 5).state.purse, game.hop(1, 3).state.purse]).toEqual([1, 2 + numberOf(id, 'pay')]);
  return game;
});

testItem('vampire', 'saves it up, and heals', (id) => {
  const game = withLives(table('3:.p...... 5:..p..... 7:...N....', id, 'trident'), 1);
  Object.assign(game.state.items[0] ?? {}, { charge: numberOf(id, 'overkill') - 3 });
  expect([game.hop(2, 5).state.lives, game.hop(1, 3).state.lives]).toEqual([1, 2]);
  return game;
});

testItem('bow', 'adds it to his next hit only', (id) => {
  const game = table(`3:.9...... ${PAWN}`, id, 'trident');
  expect([dealt(game), dealt(game, 1, 3), dealt(game, 1, 3)]).toEqual([3, 5, 3]);
  return game;
});

test("an exact kill has no overkill, and nor has an item's", () => {
  const game = table('3:.9...... 5:..3....p 7:...N....', 'axe', 'trident', 'dagger').hop(2, 5);
  expect(forced(game, 'dagger').drawing).toBe('3:.9...... 5:..N.....');
});
