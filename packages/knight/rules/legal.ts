import { pieceAt } from './board.ts';
import { LEAPS } from './leaps.ts';
import { COMPASS, type Offset, type Square, STRAIGHTS, shifted } from './squares.ts';
import type { State } from './state.ts';

function isClosed(state: State, square: Square): boolean {
  const kind = pieceAt(state, square)?.kind;
  return kind === 'ally' || kind === 'pony';
}

/** A slide passes over flames and traps, and ends on any other piece, or before one of his own. */
function ray(state: State, way: Offset): Square[] {
  const squares: Square[] = [];
  let square = shifted(state.knight.square, way);
  while (square !== null && !isClosed(state, square)) {
    squares.push(square);
    const kind = pieceAt(state, square)?.kind;
    square = kind === undefined || kind === 'flame' || kind === 'trap' ? shifted(square, way) : null;
  }
  return squares;
}

/** Where the knight may move: for the server, the markers and the bots alike. */
export function legalSquares(state: State): Square[] {
  const { form, square } = state.knight;
  if (form === 'knight') return LEAPS[state.terms.leap].from(square).filter((to) => !isClosed(state, to));
  return (form === 'rook' ? STRAIGHTS : COMPASS).flatMap((way) => ray(state, way));
}
