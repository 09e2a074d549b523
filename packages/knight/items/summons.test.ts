import { expect, test } from 'vitest';
import { squareAt } from '../rules/squares.ts';
import { table } from '../rules/table.fixture.ts';
import { EMPTY, forced, numberOf, PAWN, testItem } from './items.fixture.ts';

testItem('cloud', 'follows a pawn that it can reach in time, and strikes after the march', (id) => {
  const game = table('0:3....... 5:.......p 7:...N....', id).beats(4);
  expect(game.scene.summons).toMatchObject([{ square: squareAt(0, 5), armed: true }]);
  expect(game.beats().drawing).toBe('5:2....... 7:...N....');
  return game;
});

testItem('egg', 'hatches an ally on the bottom row', (id) => {
  const game = table(EMPTY, id).beats(numberOf(id, 'every'));
  expect(game.drawing).toMatch(/^7:.*a/);
  return game;
});

testItem('chick', 'turns the captured pawn, beside the knight if he took its square', (id) => {
  const game = table(PAWN, id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('5:..N..... 6:.a......');
  expect(forced(table('0:p......N', id, 'dagger').arm(id), 'dagger').drawing).toBe('0:a......N');
  return game;
});

testItem('pony', 'appears on pickup, hunts, and leaves after its last capture', (id) => {
  const game = table('0:.......N', id);
  expect(game.count('pony')).toBe(1);
  game.state.board.fill(null);
  game.put('h', 0, 7).put('p', 1, 4).at(0, 7).left = 1;
  expect([game.beats().drawing, game.state.score]).toEqual(['0:.......N', 1]);
  for (let call = 0; call < 5; call++) forced(game, id);
  expect(game.count('pony')).toBe(numberOf(id, 'herd'));
  return game;
});

testItem('castle', 'makes him a Rook', (id) => {
  const game = table(PAWN, id).arm(id).hop(2, 5);
  expect(game.hop(2, 0).scene.knight.form).toBe('rook');
  return game;
});

testItem('crown', 'makes him a Queen, whom the Castle does not demote', (id) => {
  const game = table(PAWN, id, 'castle').arm(id).arm('castle').hop(2, 5);
  expect(game.hop(7, 0).scene.knight.form).toBe('queen');
  return game;
});

test('the Cloud holds a full charge until it has a target', () => {
  const game = table(EMPTY, 'cloud').beats(7).put('p', 4, 0).beats(2);
  expect([game.state.score, game.firings('cloud')]).toEqual([1, 1]);
});

test('the Cloud fires at the square that it chose, even if the pawn has gone', () => {
  const game = table('0:....p... 3:...N....', 'cloud').arm('cloud', 2).beats().hop(4, 1).beats();
  expect([game.firings('cloud'), game.scene.summary.captures]).toEqual([1, { knight: 1 }]);
});

test('with no pawn in reach, the Cloud heads for the lowest', () => {
  expect(table('5:p......N', 'cloud').beats().scene.summons).toMatchObject([{ square: squareAt(2, 2) }]);
});

testItem('bee', 'stings the pawn nearest to him', (id) => {
  const game = table('1:...3.... 3:...N.... 5:p.......', id).arm(id).beats();
  expect(game.drawing).toBe('2:...2.... 3:...N.... 6:p.......');
  return game;
});

testItem('dragon', 'hits the most crowded column', (id) => {
  const game = table('0:.3...... 2:.p...... 5:p....... 7:...N....', id).arm(id).beats();
  expect(game.drawing).toBe('1:.2...... 6:p....... 7:...N....');
  return game;
});
