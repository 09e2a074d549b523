import { allPieces, pieceAt } from '../rules/board.ts';
import { emit } from '../rules/context.ts';
import { item } from '../rules/item.ts';
import { cheapest, columnOf, LAST, rowSquares, SIDE, type Square, squareAt } from '../rules/squares.ts';
import type { State } from '../rules/state.ts';
import { beatsToEscape } from '../rules/steps.ts';
import { moveSummon, placeSummon } from '../rules/summon.ts';

const BOTTOM_ROW = rowSquares(LAST);

/** The bottom square of the most urgent column, counting the pawns that it can reach in time. */
function mostUrgent(state: State, from: Square, columnsPerBeat: number): Square {
  const urgencies = BOTTOM_ROW.map(() => 0);
  for (const pawn of allPieces(state, 'pawn')) {
    const [column, beats] = [columnOf(pawn.square), beatsToEscape(pawn)];
    if (Math.abs(column - columnOf(from)) > beats * columnsPerBeat) continue;
    urgencies[column] = (urgencies[column] ?? 0) + SIDE + 1 - Math.min(SIDE, beats);
  }
  const most = Math.max(...urgencies);
  const urgent = BOTTOM_ROW.filter((square) => urgencies[columnOf(square)] === most);
  return cheapest(urgent, (square) => Math.abs(square - from)) ?? from;
}

export const barricade = item({
  emoji: '🚧',
  weight: 2,
  tags: ['defence', 'summon'],
  onPlace(ctx, self) {
    const underKnight = squareAt(columnOf(ctx.state.knight.square), LAST);
    placeSummon(ctx, self, mostUrgent(ctx.state, underKnight, Infinity));
  },
  onPatrol(ctx, self) {
    const { summon } = self.memory;
    if (!summon) return;
    const { square } = summon;
    if (!pieceAt(ctx.state, square, 'pawn'))
      moveSummon(ctx, self, square + Math.sign(mostUrgent(ctx.state, square, 1) - square));
    if (summon.square !== square) emit(ctx, { kind: 'primed', square: summon.square }, self.id);
    summon.armed = pieceAt(ctx.state, summon.square, 'pawn') !== null;
  },
  holds: (_, { memory }, pawn) => memory.summon?.square === pawn.square,
});
