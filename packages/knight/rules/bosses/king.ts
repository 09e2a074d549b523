import { isFree } from '../board.ts';
import { emit } from '../context.ts';
import { columnOf, distance, SIDE, shifted } from '../squares.ts';
import { rest, type Tactics } from './moves.ts';

/** He fears a knight who is this near. */
const WARY_SQUARES = 3;

/** He steps along his row, away from the knight. With an edge or a piece in the way, he is cornered. */
export const king: Tactics = {
  rowBeats: 6,
  entersAt: 4,
  plan(ctx, boss) {
    const { state } = ctx;
    const column = columnOf(boss.square);
    const away = Math.sign(column - columnOf(state.knight.square)) || (column < SIDE / 2 ? 1 : -1);
    const refuge = shifted(boss.square, [away, 0]);
    const threatened = distance(boss.square, state.knight.square) <= WARY_SQUARES;
    const flees = threatened && refuge !== null && isFree(state, refuge);
    const cornered = threatened && !flees;
    if (cornered && !boss.cornered) emit(ctx, { kind: 'cornered', square: boss.square });
    boss.cornered = cornered;
    return flees ? { kind: 'flee', squares: [refuge] } : rest();
  },
};
