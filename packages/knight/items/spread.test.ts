import { expect } from 'vitest';
import { squareAt } from '../rules/squares.ts';
import { table } from '../rules/table.fixture.ts';
import { EMPTY, forced, lucky, testItem } from './items.fixture.ts';

testItem('link', 'chains to the lowest pawn that he can kill', (id) => {
  const game = table('3:.p...... 4:p....... 5:..p..... 6:3....... 7:...N....', id).hop(2, 5);
  expect(game.drawing).toBe('3:.p...... 4:N....... 6:3.......');
  return game;
});

testItem('chains', 'chains twice, to a drop if there is no pawn', (id) => {
  const game = table('0:p....... 2:.d...... 4:p....... 5:..p..... 7:...N....', id).hop(2, 5);
  expect(game.drawing).toBe('0:p....... 2:.N......');
  return game;
});

testItem('lightning', 'strikes once, after the chain', (id) => {
  const game = lucky(table('0:pp...... 4:p....... 5:..p..... 7:...N....', id, 'link'), id).hop(2, 5);
  expect(game.drawing).toBe('0:.p...... 4:N.......');
  return game;
});

testItem('boom', 'blasts the squares around a direct capture', (id) => {
  const game = lucky(table('4:.p3d.p.. 5:..p..... 7:...N....', id), id).hop(2, 5);
  expect(game.drawing).toBe('4:..2..p.. 5:..N.....');
  return game;
});

testItem('magnet', 'passes over a tank, and takes a drop that is lower', (id) => {
  const game = table('1:p....... 5:..p....3 7:...N....', id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('5:..N....3');
  expect(forced(game.put('p', 0, 0).put('d', 0, 1), id).drawing).toBe('0:p....... 5:..N....3');
  return game;
});

testItem('dagger', 'hits the lowest pawn, ties to the left, on every third capture', (id) => {
  const game = table('3:.p...... 5:..p..... 6:......33 7:...N....', id).hop(2, 5).hop(1, 3);
  expect(game.firings(id)).toBe(0);
  expect(game.put('p', 0, 1).hop(0, 1).drawing).toBe('1:N....... 6:......23');
  return game;
});

testItem('boomerang', 'hits his row both ways', (id) => {
  const game = table('4:p....... 5:p.p..2.5 7:...N....', id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('4:p....... 5:..N....3');
  return game;
});

testItem('dynamite', 'blasts around a drop that he lands on', (id) => {
  const game = table('5:.pd3.... 7:...N....', id).hop(2, 5);
  expect(game.drawing).toBe('5:..N2....');
  return game;
});

testItem('fire', 'leaves a flame that burns on two beats', (id) => {
  const game = table('3:...5.... 4:...N....', id).hop(1, 5).beats(2);
  expect(game.drawing).toBe('3:...3.... 5:.N......');
  return game;
});

testItem('comet', 'holds its charge for a target, marks it, and lands before the next march', (id) => {
  const game = table(EMPTY, id).arm(id).beats(2).put('3', 0, 0).beats();
  expect(game.scene.summons).toMatchObject([{ item: id, square: squareAt(0, 1) }]);
  expect(game.beats().drawing).toBe('2:2....... 7:...N....');
  return game;
});

testItem('dart', 'hits the healthiest pawn', (id) => {
  const game = table('1:.5..3... 5:..p..... 6:p....... 7:...N....', id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('1:.4..3... 5:..N..... 6:p.......');
  return game;
});
