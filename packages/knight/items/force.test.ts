import { expect, test } from 'vitest';
import { squareAt } from '../rules/squares.ts';
import { table } from '../rules/table.fixture.ts';
import { damageOf, forced, PAWN, TANK, testItem } from './items.fixture.ts';

testItem('glove', 'adds to a Strike, and Pushes the pawn along his way', (id) => {
  const game = table(TANK, id).hop(2, 5);
  expect(game.drawing).toBe('4:.7...... 7:...N....');
  return game;
});

testItem('muscle', 'lengthens a Push', (id) => {
  const game = forced(table(PAWN, id, 'wave'), 'wave');
  expect(game.drawing).toBe('3:..p..... 7:...N....');
  return game;
});

testItem('iron-arm', 'lengthens a Push', (id) => {
  const game = forced(table(PAWN, id, 'wave'), 'wave');
  expect(game.drawing).toBe('2:..p..... 7:...N....');
  return game;
});

testItem('curling-stone', 'makes a Push go on until it is stopped', (id) => {
  const game = forced(table('7:p..N....', id, 'wave'), 'wave');
  expect(game.drawing).toBe('0:p....... 7:...N....');
  return game;
});

testItem('brick', 'deals exactly 1 to a stopped pawn', (id) => {
  const game = forced(table('0:5....... 4:5......N', id, 'wave', 'trident'), 'wave');
  expect(game.drawing).toBe('0:4....... 3:5....... 4:.......N');
  return game;
});

testItem('dizzy', 'Stuns a Pushed pawn', (id) => {
  const game = forced(table(PAWN, id, 'wave'), 'wave').beats(2);
  expect(game.drawing).toBe('4:..p..... 7:...N....');
  return game;
});

testItem('banana-peel', 'captures a tank that is Pushed off the side, and he lands', (id) => {
  const game = table('5:9....... 7:.N......', id, 'glove').hop(0, 5);
  expect([game.drawing, game.state.score]).toEqual(['5:N.......', 9]);
  return game;
});

testItem('coffin', 'captures a tank that is Pushed into a skull', (id) => {
  const game = forced(table('3:x....... 4:9......N', id, 'wave'), 'wave');
  expect([game.drawing, game.state.score]).toEqual(['4:.......N', 9]);
  return game;
});

testItem('eight-ball', 'hurts both pawns and passes the Push on', (id) => {
  const game = forced(table('2:5....... 3:5....... 4:5......N', id, 'balloon'), 'balloon');
  expect(game.drawing).toBe('1:4....... 3:3....... 4:4......N');
  return game;
});

testItem('locomotive', 'deals damage for each square travelled', (id) => {
  const game = forced(table(TANK, id, 'wave', 'muscle'), 'wave');
  expect(game.at(2, 3).hp).toBe(9 - 2 * damageOf(id));
  return game;
});

testItem('subwoofer', 'hurts the pawns near the capture and Pushes them away', (id) => {
  const game = table('2:.......3 3:....3... 4:.3p..... 5:..p3.p.. 7:...N....', id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('2:.....2.3 3:2....... 5:..N.2p..');
  return game;
});

testItem('goal-net', 'saves each pawn once, also if the Push is stopped', (id) => {
  const game = table('6:.p...... 7:pp.N....', id).beats();
  expect([game.drawing, game.state.lives]).toEqual(['6:pp...... 7:.p.N....', 3]);
  expect([game.beats().state.lives, game.beats().state.lives]).toEqual([2, 1]);
  return game;
});

testItem('wave', 'Pushes every pawn up, the top ones first', (id) => {
  const game = table('2:p....... 3:p......N', id).arm(id).beats();
  expect(game.drawing).toBe('2:p....... 3:p......N');
  return game;
});

testItem('chequered-flag', 'Stuns a pawn that reaches the bottom, and Pushes up those behind it', (id) => {
  const game = table('3:pp...... 6:p......N', id).beats();
  expect(game.drawing).toBe('3:p....... 4:.p...... 6:.......N 7:p.......');
  expect([game.beats().state.lives, game.beats().state.lives]).toEqual([3, 2]);
  return game;
});

testItem('balloon', 'Pushes the lowest pawn up', (id) => {
  const game = table('1:p....... 3:.......p 5:..p..... 7:...N....', id).arm(id).hop(2, 5);
  expect(game.drawing).toBe('1:p....... 2:.......p 5:..N.....');
  return game;
});

testItem('cat', 'claws the healthiest pawn and bats it toward the nearer side', (id) => {
  const game = table('0:.....5.. 3:..2....N', id).arm(id).beats();
  expect(game.drawing).toBe('1:......4. 3:.......N 4:..2.....');
  return game;
});

testItem('tornado', 'flings the pawn that it touches, as a Push of 1 square', (id) => {
  const game = table('5:...5.... 7:N.......', id, 'locomotive').beats();
  expect(game.scene.pieces).toMatchObject([
    { motion: 'fling', from: squareAt(3, 6), hp: 5 - damageOf('locomotive') },
  ]);
  return game;
});

test('the Cat sits at the edge beside the pawn that it bats', () => {
  expect(forced(table('2:.....p.N', 'cat'), 'cat').scene.summons).toMatchObject([{ square: squareAt(7, 2) }]);
});
