import { expect } from 'vitest';
import type { ItemId } from '../rules/item-ids.ts';
import { type Table, table } from '../rules/table.fixture.ts';
import { TUNING } from '../rules/tuning.ts';
import { dealt, numberOf, PAWN, testItem } from './items.fixture.ts';

/** The pawn at (2, 5) would be this capture of a combo. */
function inCombo(game: Table, count: number): Table {
  game.state.combo = { count: count - 1, endsMs: TUNING.comboMs };
  return game;
}

const atItsCombo = (drawing: string, id: ItemId): Table => inCombo(table(drawing, id), numberOf(id, 'combo'));

testItem('hourglass', 'lets a combo wait longer', (id) => {
  const comboAfterPause = (game: Table): number =>
    game
      .hop(2, 5)
      .until(TUNING.comboMs + 200)
      .hop(1, 3).state.combo.count;
  const game = table(`2:.p...... ${PAWN}`, id);
  expect([comboAfterPause(table(`2:.p...... ${PAWN}`)), comboAfterPause(game)]).toEqual([1, 2]);
  return game;
});

testItem('chili', 'adds damage while a combo runs', (id) => {
  const game = table(`3:.9...... ${PAWN}`, id);
  expect([dealt(game), dealt(game, 1, 3), dealt(game.until(1500), 1, 3)]).toEqual([1, 2, 1]);
  return game;
});

testItem('sparkler', 'hits the nearest pawn at its count, and not before', (id) => {
  const drawing = `0:p....... 3:...p.... ${PAWN}`;
  expect(table(drawing, id).hop(2, 5).count('pawn')).toBe(2);
  const game = atItsCombo(drawing, id).hop(2, 5);
  expect(game.drawing).toBe('0:p....... 5:..N.....');
  return game;
});

testItem('stopwatch', 'Freezes all pawns at its count', (id) => {
  const game = atItsCombo(`0:p......3 ${PAWN}`, id)
    .hop(2, 5)
    .beats(numberOf(id, 'beats') + 1);
  expect(game.drawing).toBe('1:p......3 5:..N.....');
  return game;
});

testItem('rocket', 'loads during a combo, and fires at the healthiest pawn after it', (id) => {
  const game = inCombo(table(`0:3......9 3:.p...... ${PAWN}`, id), 2)
    .hop(2, 5)
    .hop(1, 3);
  expect([game.beats().at(7, 1).hp, game.beats().at(7, 2).hp]).toEqual([9, 9 - 2 * numberOf(id, 'damage')]);
  return game;
});

testItem('guitar', 'advances beat counters from the second capture of a combo', (id) => {
  const game = table(`3:.p...... ${PAWN}`, id, 'egg');
  const count = ({ scene }: Table): number | undefined => scene.items[1]?.counter?.count;
  expect([count(game.hop(2, 5)), count(game.hop(1, 3))]).toEqual([0, 1]);
  return game;
});
