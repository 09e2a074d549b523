import { freeSquares } from '../board.ts';
import { columnOf, SIDE, squareAt } from '../squares.ts';
import { rest, slideToward, type Tactics } from './moves.ts';

/** The columns, counted from hers, in whose second row she summons. */
const SUMMONS = [-2, 2];
const SUMMON_ROW = 1;

/** She summons pawns, and then crosses to the other half of her row. */
export const queen: Tactics = {
  rowBeats: 5,
  plan({ state }, boss, beat) {
    const column = columnOf(boss.square);
    if (beat === 2) return slideToward(state, boss, column + (column < SIDE / 2 ? 3 : -3));
    if (beat !== 0) return rest();
    const places = SUMMONS.map((offset) => squareAt((column + offset + SIDE) % SIDE, SUMMON_ROW));
    return { kind: 'summon', squares: freeSquares(state, places) };
  },
};
