import { allPieces, squaresOf } from './board.ts';
import { type Context, emit, fired, seen } from './context.ts';
import type { Owned } from './item.ts';
import type { ItemId } from './item-ids.ts';
import type { Casing } from './scene.ts';
import type { Piece, State } from './state.ts';

export function stun(ctx: Context, pawn: Piece, beats: number, item: ItemId | null): void {
  if (pawn.veteran) return;
  pawn.stunBeats = Math.max(pawn.stunBeats, beats);
  emit(ctx, { kind: 'status', piece: seen(pawn), status: 'stunned' }, item);
}

/** Overlapping freezes take the longer time, never the sum. */
export function freeze(ctx: Context, self: Owned, pawns: Piece[], casing: Casing, beats: number): void {
  fired(ctx, self, ctx.state.knight.square, squaresOf(pawns));
  for (const pawn of pawns) {
    if (pawn.veteran || pawn.frozenBeats >= beats) continue;
    pawn.frozenBeats = beats;
    pawn.casing = casing;
    emit(ctx, { kind: 'status', piece: seen(pawn), status: 'frozen' }, self.id);
  }
}

export const pawnsAndAllies = (state: State): Piece[] =>
  allPieces(state).filter(({ kind }) => kind === 'pawn' || kind === 'ally');

export function thaw(ctx: Context): void {
  for (const piece of ctx.state.board) {
    if (!piece?.casing || piece.frozenBeats > 0) continue;
    emit(ctx, { kind: 'status', piece: seen(piece), status: 'thawed' });
    piece.casing = null;
  }
}

/** A pawn that has been on the board too long becomes a veteran, so that no build can keep it there. */
export function growOlder(ctx: Context): void {
  const { board, terms } = ctx.state;
  for (const piece of board) {
    if (!piece || ++piece.age < terms.veteranBeats || piece.kind !== 'pawn' || piece.veteran) continue;
    piece.veteran = true;
    emit(ctx, { kind: 'status', piece: seen(piece), status: 'veteran' });
  }
}

/** From now on it steps every second beat, and sits out the first. */
export function slowDown(ctx: Context, self: Owned, piece: Piece): void {
  piece.slow = true;
  piece.resting = true;
  fired(ctx, self, null, [piece.square]);
}
