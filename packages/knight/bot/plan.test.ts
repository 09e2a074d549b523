import { seedRandom } from 'hoofbeat/rules';
import { expect, test } from 'vitest';
import { rowOf, type Square, squareAt } from '../rules/squares.ts';
import { type Table, table } from '../rules/table.fixture.ts';
import { createKnightBot } from './bot.ts';
import { forecaster } from './forecast.ts';
import { planMove } from './plan.ts';

const planned = ({ scene }: Table): Square | undefined => planMove(scene, { gapMs: 500, reactMs: 250 });

function rowsAfter({ scene }: Table, beats: number, staysStill = true): number[] {
  return forecaster(scene, staysStill)(beats).prizes.map(({ square }) => rowOf(square));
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

test('it gives up a pawn that the Anchor would hold for ever', () => {
  const { scene } = table('6:.N...... 7:.......p', 'anchor');
  const bot = createKnightBot({ seat: 0, level: 'person', random: seedRandom(1) });
  const movesAt = (timeMs: number) =>
    [0, 500].some((laterMs) => bot.decide({ ...scene, timeMs }, timeMs + laterMs) !== undefined);
  expect([movesAt(500), movesAt(30_500)]).toEqual([false, true]);
});

test.each(['snow', 'wave'] as const)('it foresees the pause that %s brings', (id) => {
  const game = table('3:p....... 7:...N....', id).arm(id);
  if (id === 'snow') game.beats();
  expect(rowsAfter(game, 1)).toEqual(rowsAfter(game.beats(), 0));
});
