import { expect } from 'vitest';
import { campaignTable, table } from '../rules/table.fixture.ts';
import { lucky, numberOf, PAWN, spawn, testItem } from './items.fixture.ts';

testItem('clover', 'turns a near miss into a success', (id) => {
  const game = lucky(table('7:p..N....', 'hole', id), 'hole', 'barely').beats();
  expect(game.state.lives).toBe(3);
  return game;
});

testItem('seedling', 'makes a pawn golden, which fills the tray but scores no more', (id) => {
  const game = spawn(lucky(table('2:.N......', id), id), 0).hop(0, 0);
  expect(game.state).toMatchObject({ purse: 5, score: 1 });
  return game;
});

testItem('coffee', 'pays more from the second capture of a combo on', (id) => {
  const game = table('3:.p...... 5:..p..... 7:...N....', id).hop(2, 5).hop(1, 3);
  expect([game.state.purse, game.firings(id)]).toEqual([3, 1]);
  expect(game.until(2500).put('p', 0, 1).hop(0, 1).state.purse).toBe(4);
  return game;
});

testItem('coin', 'throws a coin, which opens a window of triple score and gold', (id) => {
  const game = lucky(campaignTable(PAWN, id), id).hop(2, 5);
  expect(game.count('coin')).toBe(1);
  game.put('c', 1, 3).hop(1, 3).put('p', 0, 1).hop(0, 1);
  expect(game.state).toMatchObject({ score: 4, purse: 4 });
  expect(game.beats(numberOf(id, 'beats')).scene.coinBeats).toBe(0);
  return game;
});
