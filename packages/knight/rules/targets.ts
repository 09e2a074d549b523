import { lowest } from './board.ts';
import { LOWEST_FIRST, rowOf } from './squares.ts';
import type { Piece, State } from './state.ts';

type Filter = (piece: Piece) => boolean;

export const isSpokenFor = (pawn: Piece): boolean => pawn.claimed >= pawn.hp;

/** The picker that all effects share: the lowest pawn that is not spoken for, or else the lowest anyway. */
export function pickPawn(state: State, fits: Filter = () => true): Piece | null {
  let spokenFor: Piece | null = null;
  for (const square of LOWEST_FIRST) {
    const pawn = state.board[square];
    if (pawn?.kind !== 'pawn' || !fits(pawn)) continue;
    if (!isSpokenFor(pawn)) return pawn;
    spokenFor ??= pawn;
  }
  return spokenFor;
}

/** The picker's pawn, unless a drop is on a lower row. */
export function pickPawnOrDrop(state: State, fits?: Filter): Piece | null {
  const pawn = pickPawn(state, fits);
  const drop = lowest(state, 'drop');
  return drop && (!pawn || rowOf(drop.square) > rowOf(pawn.square)) ? drop : pawn;
}
