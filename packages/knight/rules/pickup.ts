import { allPieces, removePiece } from './board.ts';
import { buildOf, hearing } from './build.ts';
import { drawRoll } from './chance.ts';
import { emit, type Run } from './context.ts';
import type { ItemId } from './item-ids.ts';
import type { Square } from './squares.ts';
import type { Piece, State } from './state.ts';
import { dropsAreChoices } from './terms.ts';

export const owns = (state: State, id: ItemId): boolean => state.items.some((memory) => memory.id === id);

/** Adds an item to the build, unless it is there already. `by` is the item that fetched it. */
export function gain(run: Run, id: ItemId, square: Square | null = null, by: ItemId | null = null): void {
  const { state } = run;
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
  run.build = buildOf(run.catalog, state.items);
  if (!state.history.found.includes(id)) state.history.found.push(id);
  emit(run, { kind: 'pickup', gained: id, square }, by);
  const gained = run.build.items.find((self) => self.id === id);
  gained?.item.onGain?.(run, gained);
  gained?.item.onPlace?.(run, gained);
  for (const self of hearing(run, 'onPickup')) self.item.onPickup(run, self);
}

export function lose(run: Run, id: ItemId): void {
  const { state } = run;
  const lost = run.build.items.find((self) => self.id === id);
  lost?.item.onLose?.(run, lost);
  for (const piece of allPieces(state)) if (piece.item === id) removePiece(run, piece, 'swept');
  state.items = state.items.filter((memory) => memory.id !== id);
  run.build = buildOf(run.catalog, state.items);
}

/** Only the player's own move may make a choice. */
export const itemsFetchDrops = (state: State): boolean => !dropsAreChoices(state);

export function collect(run: Run, drop: Piece, by: ItemId | null): void {
  removePiece(run, drop, 'collected', by);
  if (dropsAreChoices(run.state))
    for (const other of allPieces(run.state, 'drop')) removePiece(run, other, 'passed');
  if (drop.item) gain(run, drop.item, drop.square, by);
}
