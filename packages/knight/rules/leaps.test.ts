import { expect, test } from 'vitest';
import type { KnightId } from './ids.ts';
import { LEAPS, UNREACHABLE } from './leaps.ts';
import { columnOf, passedOver, rowOf, type Square, squareAt } from './squares.ts';
import { knightTable, type Table, table } from './table.fixture.ts';

/** Draws a coin on each of the squares. */
function marked(game: Table, squares: readonly Square[]): string {
  for (const square of squares) game.put('c', columnOf(square), rowOf(square));
  return game.drawing;
}

test.each<[KnightId, string, string]>([
  ['squire', '4:...N....', '2:..c.c... 3:.c...c.. 4:...N.... 5:.c...c.. 6:..c.c...'],
  ['squire', '7:N.......', '5:.c...... 6:..c..... 7:N.......'],
  ['camel', '4:...N....', '1:..c.c... 3:c.....c. 4:...N.... 5:c.....c. 7:..c.c...'],
  ['camel', '4:.a...... 7:N.......', '4:.a...... 6:...c.... 7:N.......'],
  ['zebra', '4:...N....', '1:.c...c.. 2:c.....c. 4:...N.... 6:c.....c. 7:.c...c..'],
  ['zebra', '7:N.......', '4:..c..... 5:...c.... 7:N.......'],
])('the %s on %s may go to %s', (knight, drawing, reach) => {
  const game = knightTable(knight, drawing);
  expect(
    marked(
      game,
      game.scene.legal.map(({ square }) => square),
    ),
  ).toBe(reach);
});

test.each([
  [1, 5, '6:cc...... 7:N.......'],
  [2, 6, '6:.c...... 7:Nc......'],
  [1, 4, '5:cc...... 6:cc...... 7:N.......'],
  [2, 4, '5:.cc..... 6:cc...... 7:N.......'],
  [3, 4, '5:..c..... 6:.c...... 7:N.......'],
  [1, 7, '7:N.......'],
])('from the corner to (%i, %i) he leaps over %s', (column, row, drawing) => {
  expect(marked(table('7:N.......'), passedOver(squareAt(0, 7), squareAt(column, row)))).toBe(drawing);
});

test.each<[KnightId, string, [number, number], string]>([
  ['squire', '4:.p...... 5:p.p..... 6:pp...... 7:N.......', [1, 5], '4:.p...... 5:pNp..... 6:pp......'],
  ['camel', '3:pp...... 4:3.H..... 5:.p...... 7:N.......', [1, 4], '3:p....... 4:2N...... 7:f.......'],
  ['camel', '4:p3...... 7:N.......', [1, 4], '4:p2...... 7:N.......'],
  ['zebra', '5:pp3..... 6:p.p..... 7:N.......', [2, 4], '4:..N..... 5:p.2..... 6:..p.....'],
])('the %s on %s goes to %j and leaves %s', (knight, before, [column, row], after) => {
  expect(knightTable(knight, before).hop(column, row).drawing).toBe(after);
});

test('only the camel cannot reach every square', () => {
  const hops = Object.values(LEAPS).map(({ between }) => between(0, 1));
  expect(hops).toEqual([3, UNREACHABLE, 5]);
});
