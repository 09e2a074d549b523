import { allPieces, lowest } from './board.ts';
import { itemsFetchDrops } from './pickup.ts';
import { cheapest, distance, LOWEST_FIRST, rowOf, type Square } from './squares.ts';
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

/** Of those that are as near, the lowest. */
export const nearestPawn = (state: State, to: Square): Piece | null =>
  cheapest(allPieces(state, 'pawn'), ({ square }) => distance(square, to)) ?? null;

/** Of those that are as healthy, the lowest. */
export const healthiestPawn = (state: State): Piece | null =>
  cheapest(allPieces(state, 'pawn'), ({ hp }) => -hp) ?? null;

/** The lowest pawn that can be Pushed, Frozen, Stunned or held. */
export const pickNonVeteran = (state: State, fits: Filter = () => true): Piece | null =>
  pickPawn(state, (pawn) => !pawn.veteran && fits(pawn));

export const fetchableDrop = (state: State): Piece | null =>
  itemsFetchDrops(state) ? lowest(state, 'drop') : null;

/** The picker's pawn, unless a drop is on a lower row. */
export function pickPawnOrDrop(state: State, fits?: Filter): Piece | null {
  const pawn = pickPawn(state, fits);
  const drop = fetchableDrop(state);
  return drop && (!pawn || rowOf(drop.square) > rowOf(pawn.square)) ? drop : pawn;
}
