import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { queueSpawn } from '../scenes/arrange.ts';
import { EMPTY, forced, lucky, spawn, testItem } from './items.fixture.ts';

testItem('snow', 'freezes pawns and allies from the next beat', (id) => {
  const game = table('0:p....... 7:...N...a', id).arm(id).beats(3);
  expect(game.drawing).toBe('1:p....... 6:.......a 7:...N....');
  expect(game.beats().drawing).toBe('2:p....... 5:.......a 7:...N....');
  return game;
});

testItem('rock', 'freezes the pawns that are there at any pickup', (id) => {
  const game = table('5:..d..... 7:...N....', id).put('p', 0, 0).hop(2, 5).put('p', 1, 0).beats(2);
  expect(game.drawing).toBe('0:p....... 2:.p...... 5:..N.....');
  return game;
});

testItem('water-gun', 'freezes the lowest pawn that is not Frozen yet', (id) => {
  const game = forced(
    table('0:p....... 1:.p...... 2:..p..... 5:..p..... 7:...N....', id).arm(id).hop(2, 5),
    id,
  ).beats(3);
  expect(game.drawing).toBe('1:.p...... 2:..p..... 3:p....... 5:..N.....');
  return game;
});

testItem('snail', 'makes a pawn step every second beat', (id) => {
  const game = spawn(lucky(table(EMPTY, id), id), 0).beats(4);
  expect(game.drawing).toBe('2:p....... 7:...N....');
  return game;
});

testItem('turtle', 'makes drops step every second beat', (id) => {
  const game = table('0:dp...... 7:...N....', id).beats(4);
  expect(game.drawing).toBe('2:d....... 4:.p...... 7:...N....');
  return game;
});

testItem('mushroom', 'shrinks a tank, which keeps its worth', (id) => {
  const game = spawn(lucky(table('2:.N......', id), id), 0, 5).hop(0, 0);
  expect(game.state.score).toBe(5);
  return game;
});

test('the Turtle slows the drops that come later', () => {
  const game = table(EMPTY, 'turtle');
  game.state.drops.due = 1;
  expect(game.beats().scene.pieces).toMatchObject([{ kind: 'drop', slow: true }]);
});

test('the Turtle slows the pawns that come while a drop is on the board', () => {
  const slowness = ['3:d......N', '3:.......N'].map(
    (drawing) => spawn(table(drawing, 'turtle'), 1).at(1, 0).slow,
  );
  expect(slowness).toEqual([true, false]);
});

testItem('lasso', 'slows runners and bishops, and no others', (id) => {
  const game = table(EMPTY, id);
  for (const [column, kind] of (['runner', 'bishop', 'pawn'] as const).entries())
    queueSpawn(game.state, 2 * column, { kind });
  expect(game.beats(2).drawing).toBe('1:...B.... 2:U...p... 7:...N....');
  return game;
});
