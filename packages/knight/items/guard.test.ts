import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { EMPTY, forced, numberOf, spawn, testItem } from './items.fixture.ts';

testItem('moai', 'hits the pawns next to him on Still beats only', (id) => {
  const game = table('3:.5...... 7:...N....', id).hop(2, 5).beats(2);
  expect(game.drawing).toBe('5:.4N.....');
  return game;
});

testItem('watchtower', 'hits the pawns a hop away on Still beats', (id) => {
  const game = table('4:..3p3... 7:...N....', id).beats();
  expect(game.drawing).toBe('5:..2p2... 7:...N....');
  return game;
});

testItem('anchor', 'holds the lowest pawn while he is Still', (id) => {
  const game = table('0:p....... 3:.p...... 7:...N....', id).beats();
  expect(game.drawing).toBe('1:p....... 3:.p...... 7:...N....');
  expect(game.hop(2, 5).beats(2).drawing).toBe('3:pp...... 5:..N.....');
  return game;
});

testItem('meditation', 'pays for Still beats in a row', (id) => {
  const game = table(EMPTY, id).beats().hop(2, 5).beats(2);
  expect([game.state.purse, game.beats().state.purse]).toEqual([0, numberOf(id, 'pay')]);
  return game;
});

testItem('stop-sign', 'Stuns the first pawn of a beat to enter near his column', (id) => {
  const game = spawn(spawn(spawn(table(EMPTY, id), 0), 2), 3).beats();
  expect(game.drawing).toBe('0:..p..... 1:p..p.... 7:...N....');
  return game;
});

testItem('joystick', 'captures for him, and he stays Still', (id) => {
  const game = table('2:.p...... 4:..p..... 7:...N....', id).put('p', 0, 2).beats(2).land();
  expect([game.drawing, game.scene.knight.still]).toEqual(['4:Np......', true]);
  return game;
});

test('the Stop Sign works again on the next beat, also on a Pushed pawn', () => {
  const game = spawn(table('7:.N......', 'stop-sign', 'cat'), 0)
    .beats()
    .put('5', 3, 0);
  expect(forced(game, 'cat').at(2, 0).stunBeats).toBe(numberOf('stop-sign', 'beats'));
});
