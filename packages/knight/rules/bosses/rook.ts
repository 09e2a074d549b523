import { columnOf, columnSquares } from '../squares.ts';
import { rest, slideToward, type Tactics } from './moves.ts';

/** It slides to the knight's file, and then sweeps the file that it stands on. */
export const rook: Tactics = {
  rowBeats: 5,
  plan({ state }, boss, beat) {
    if (beat === 1) return slideToward(state, boss, columnOf(state.knight.square));
    return beat === 2 ? { kind: 'sweep', squares: columnSquares(columnOf(boss.square)) } : rest();
  },
};
