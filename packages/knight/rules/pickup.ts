import { allPieces, removePiece } from './board.ts';
import { buildOf, hearing } from './build.ts';
import { drawRoll } from './chance.ts';
import { type Context, emit } from './context.ts';
import type { ItemId } from './item-ids.ts';
import type { Square } from './squares.ts';
import type { Piece, State } from './state.ts';
import { dropsAreChoices } from './terms.ts';

export const owns = (state: State, id: ItemId): boolean => state.items.some((memory) => memory.id === id);

/** Adds an item to the build, unless it is there already. `by` is the item that fetched it. */
export function gain(ctx: Context, id: ItemId, square: Square | null = null, by: ItemId | null = null): void {
  const { state } = ctx;
  if (owns(state, id)) return;
  const { inert } = state.drops;
  const memory = {
    id,
    inert,
    count: 0,
    charge: 0,
    spent: false,
    roll: drawRoll(state),
    misses: 0,
    summon: null,
  };
  state.items = [...state.items, memory];
  ctx.build = buildOf(ctx.catalog, state.items);
  if (!state.history.found.includes(id)) state.history.found.push(id);
  emit(ctx, { kind: 'pickup', gained: id, square }, by);
  const gained = ctx.build.items.find((self) => self.id === id);
  gained?.item.onGain?.(ctx, gained);
  gained?.item.onPlace?.(ctx, gained);
  for (const self of hearing(ctx, 'onPickup')) self.item.onPickup(ctx, self);
}

export function lose(ctx: Context, id: ItemId): void {
  const { state } = ctx;
  const lost = ctx.build.items.find((self) => self.id === id);
  lost?.item.onLose?.(ctx, lost);
  for (const piece of allPieces(state)) if (piece.item === id) removePiece(ctx, piece, 'swept');
  state.items = state.items.filter((memory) => memory.id !== id);
  ctx.build = buildOf(ctx.catalog, state.items);
}

/** Only the player's own move may make a choice. */
export const itemsFetchDrops = (state: State): boolean => !dropsAreChoices(state);

export function collect(ctx: Context, drop: Piece, by: ItemId | null): void {
  removePiece(ctx, drop, 'collected', by);
  if (dropsAreChoices(ctx.state))
    for (const other of allPieces(ctx.state, 'drop')) removePiece(ctx, other, 'passed');
  if (drop.item) gain(ctx, drop.item, drop.square, by);
}
