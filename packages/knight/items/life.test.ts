import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { EMPTY, forced, granted, lucky, PAWN, SKULL, testItem, withLives } from './items.fixture.ts';

testItem('heart', 'heals on pickup', (id) => {
  const game = granted(withLives(table(EMPTY), 1), id);
  expect(game.state.lives).toBe(2);
  return game;
});

testItem('growing-heart', 'adds a life and heals', (id) => {
  const game = granted(withLives(table(EMPTY), 1), id);
  expect(game.state).toMatchObject({ lives: 2, maxLives: 4 });
  return game;
});

testItem('meat', "heals, and counts an item's captures too", (id) => {
  const game = forced(withLives(table(PAWN, id, 'dagger'), 1).arm(id), 'dagger');
  expect(game.state.lives).toBe(2);
  return game;
});

testItem('shield', 'blocks once, and recharges by captures', (id) => {
  const game = table('4:..p..... 7:pp.N....', id).beats();
  expect(game.state.lives).toBe(2);
  expect(game.arm(id).hop(2, 5).hop(3, 7).put('x', 2, 5).hop(2, 5).state.lives).toBe(2);
  return game;
});

testItem('helmet', 'blocks a skull without spending the Shield', (id) => {
  const game = lucky(table(SKULL, 'shield', id), id).hop(2, 5);
  expect([game.state.lives, game.firings('shield')]).toEqual([3, 0]);
  expect(lucky(table(SKULL, id), id, false).hop(2, 5).state.lives).toBe(2);
  return game;
});

testItem('broom', 'sweeps the skulls around his landing', (id) => {
  const game = table('3:..x..... 4:.x.x.... 7:...N....', id).commit(2, 5);
  expect(game.drawing).toBe('3:..x..... 5:..N.....');
  return game;
});

testItem('hole', 'captures an escaping tank', (id) => {
  const game = lucky(table('7:5..N....', id), id).beats();
  expect(game.state).toMatchObject({ lives: 3, score: 5 });
  return game;
});

testItem(
  'barricade',
  'goes to the most urgent column that it can reach, and stays with the pawn that it holds',
  (id) => {
    const game = table('3:.......p 4:N.......', id).put('p', 5, 5).put('p', 0, 6).beats(4);
    expect([game.drawing, game.state.lives]).toEqual(['4:N....... 7:.....p.p', 2]);
    expect(game.beats(3).drawing).toBe('4:N....... 7:.....p..');
    return game;
  },
);

testItem('guardian-angel', 'revives once, clears the enemies without score and holds the march', (id) => {
  const game = withLives(table('1:5xd..... 7:pp.N....', id), 1).beats(4);
  expect([game.drawing, game.state.lives, game.state.score]).toEqual(['2:..d..... 7:...N....', 1, 0]);
  expect(game.put('p', 0, 7).beats().state.ending).toBe('overrun');
  return game;
});

test('a Shield that is whole stores no captures', () => {
  expect(table(PAWN, 'shield').hop(2, 5).scene.items).toMatchObject([
    { counter: { count: 0 }, spent: false },
  ]);
});
