import { expect, test } from 'vitest';
import { table } from '../rules/table.fixture.ts';
import { EMPTY, forced, lucky, numberOf, testItem } from './items.fixture.ts';

testItem('mousetrap', 'is left by a capture, and hits the pawn that steps on it', (id) => {
  expect(table(EMPTY, id).hop(2, 5).count('trap')).toBe(0);
  const game = table('5:..p..... 6:...3.... 7:...N....', id).hop(2, 5);
  expect([game.drawing, game.beats().drawing]).toEqual([
    '5:..N..... 6:...3.... 7:...t....',
    '5:..N..... 7:...2....',
  ]);
  return game;
});

testItem('honey', 'lies on a square that he leapt over, and slows its pawn', (id) => {
  const game = table('3:..p..... 5:...N....', id).hop(4, 3).put('p', 3, 3);
  expect(game.drawing).toBe('3:..ppN... 4:...t....');
  expect(game.beats(3).drawing).toBe('3:....N... 5:...p.... 6:..p.....');
  return game;
});

testItem('bomb', 'hits the pawn that steps on it, and those around', (id) => {
  const game = lucky(table('4:..p3.p.. 5:...N....', id), id).hop(1, 6).beats();
  expect(game.drawing).toBe('5:...2.p.. 6:.N......');
  return game;
});

testItem('ice-skate', 'Freezes the pawns that he leaps over', (id) => {
  const game = table('4:..ppp... 5:...N....', id).hop(4, 3).beats();
  expect(game.drawing).toBe('3:....N... 4:...pp... 5:..p.....');
  return game;
});

testItem('scissors', 'hits the pawns that he leaps over', (id) => {
  const game = table('4:..pp3... 5:...N....', id).hop(4, 3);
  expect(game.drawing).toBe('3:....N... 4:..p.2...');
  return game;
});

testItem('candle', 'makes flames and traps last longer', (id) => {
  const game = table(EMPTY, id, 'fire', 'honey').hop(2, 5);
  const longer = (other: 'fire' | 'honey'): number => numberOf(other, 'beats') + numberOf(id, 'trailBeats');
  expect(game.scene.pieces.map(({ left }) => left)).toEqual([longer('fire'), longer('honey')]);
  return game;
});

test.each([
  ['a runner stops on it, and is hit', '0:U....... 1:t......N', '1:.......N'],
  ['a drop wipes it out', '0:d....... 1:t......N', '1:d......N'],
  ['a skull wipes it out', '0:x....... 1:t......N', '1:x......N'],
])('a trap: %s', (_, before, after) => {
  expect(table(before, 'mousetrap').beats().drawing).toBe(after);
});

test('a trap stops a Push and goes off', () => {
  expect(forced(table('2:t....... 3:3......N', 'mousetrap', 'wave'), 'wave').drawing).toBe('3:2......N');
});

test('a trap goes beside the flame that has his square', () => {
  expect(table('5:..p..... 7:...N....', 'fire', 'mousetrap').hop(2, 5).drawing).toBe(
    '5:..N..... 6:..t..... 7:...f....',
  );
});
