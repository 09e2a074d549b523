import { expect, test } from 'vitest';
import { columnOf, rowOf, type Square, squareAt } from '../rules/squares.ts';
import { campaignTable, knightTable, type Table, table } from '../rules/table.fixture.ts';
import { forecaster } from './forecast.ts';
import { planMove } from './plan.ts';
import { goodTaste } from './taste.ts';

const planned = ({ scene }: Table): Square | undefined =>
  planMove(scene, { gapMs: 500, reactMs: 250 }, goodTaste);

function rowsAfter({ scene }: Table, beats: number, staysStill = true): number[] {
  return forecaster(scene, staysStill, goodTaste)(beats).prizes.map(({ square }) => rowOf(square));
}

test('a bot takes the lower of two pawns, and keeps off a skull', () => {
  expect(planned(table('2:..p..... 4:...N.... 6:....p...'))).toBe(squareAt(4, 6));
  expect(planned(table('3:..p..... 5:.x...... 7:N.......'))).not.toBe(squareAt(1, 5));
});

test('as a Rook it lines up with a pawn', () => {
  const game = table('2:......p. 7:N.......');
  Object.assign(game.state.knight, { form: 'rook', formMovesLeft: 5 });
  expect([squareAt(6, 7), squareAt(0, 2), squareAt(0, 3)]).toContain(planned(game));
});

test('it stays Still for the pawns that will step next to a Moai', () => {
  const drawing = '1:..p..... 3:.....p.p 4:......N.';
  expect(planned(table(drawing))).toBeDefined();
  expect(planned(table(drawing, 'moai'))).toBeUndefined();
});

test('it foresees that the Anchor holds only while he is Still', () => {
  const game = table('3:p....... 7:...N....', 'anchor');
  expect([rowsAfter(game, 1), rowsAfter(game, 1, false)]).toEqual([[3], [4]]);
});

test.each(['0:U......N', '0:......BN', '3:.R...... 7:......N.'])('it foresees the march of %s', (drawing) => {
  const game = table(drawing).beats(2);
  const foreseen = forecaster(game.scene, true, goodTaste)(1).prizes.map(({ square }) => square);
  expect(foreseen).toEqual(game.beats().scene.pieces.map(({ square }) => square));
});

test('it goes round a shield', () => {
  expect(planned(table('5:..H..... 7:...N....'))).not.toBe(squareAt(2, 5));
  expect(planned(table('3:...N.... 5:..H.....'))).toBe(squareAt(2, 5));
});

test('it leaves the file that the Rook is about to sweep, even with the Moai to stay for', () => {
  const game = table('0:...R.... 2:..p.p... 6:...N....', 'moai').beats(3);
  expect(game.scene.boss?.next.kind).toBe('sweep');
  expect(columnOf(planned(game) ?? 3)).not.toBe(3);
});

test('of a choice, it takes the item that it likes best', () => {
  const game = campaignTable('1:..d.d... 3:...N....');
  [game.at(2, 1).item, game.at(4, 1).item] = ['muscle', 'sword'];
  expect(planned(game)).toBe(squareAt(4, 1));
});

test.each([
  ['camel', '3:..p.p... 6:..N.....', squareAt(3, 3)],
  ['zebra', '4:...p.... 5:...p.... 6:..N.....', squareAt(4, 3)],
] as const)('as the %s it aims to trample', (knight, drawing, square) => {
  expect(planned(knightTable(knight, drawing))).toBe(square);
});

test.each(['snow', 'wave'] as const)('it foresees the pause that %s brings', (id) => {
  const game = table('3:p....... 7:...N....', id).arm(id);
  if (id === 'snow') game.beats();
  expect(rowsAfter(game, 1)).toEqual(rowsAfter(game.beats(), 0));
});
