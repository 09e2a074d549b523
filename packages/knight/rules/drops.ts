import { below, pick, type Random, seedRandom } from 'hoofbeat/rules';
import { addPiece, allPieces, entrance } from './board.ts';
import { hearing } from './build.ts';
import { emit, type Run, seen } from './context.ts';
import type { Item, Tag } from './item.ts';
import { ITEM_IDS, type ItemId } from './item-ids.ts';
import type { PieceKind } from './scene.ts';
import { SIDE, type Square } from './squares.ts';
import type { Piece, State } from './state.ts';
import { isIronAge } from './waves.ts';

export const drawSeed = (random: Random): number => below(random, 0x1_0000_0000);

/** The generator of the next drop or stage card. */
export function nextDeal({ drops, deal }: State): Random {
  const random = seedRandom(drops.seed);
  drops.seed = drawSeed(drops.deal ?? deal);
  return random;
}

/** The items that are neither owned nor on the board, and that would do something now. */
export function droppable(run: Run): ItemId[] {
  const { state, catalog, build } = run;
  const taken = new Set(allPieces(state, 'drop').map(({ item }) => item));
  for (const { id } of state.items) taken.add(id);
  const isOwned = (tag: Tag): boolean => build.items.some(({ item }) => item.tags.includes(tag));
  const facesIron = isIronAge(state.director.chunk);
  const isUseful = ({ failsOnIron, needs, changes }: Item): boolean =>
    !(facesIron && failsOnIron) && needs?.(run) !== false && changes?.some(isOwned) !== false;
  return ITEM_IDS.filter((id) => !taken.has(id) && isUseful(catalog[id]));
}

const HEAVIEST = 4;

/** Draws from all items until one is allowed, so that in a daily different builds still mostly get the same. */
export function rollItem({ catalog }: Run, random: Random, allowed: ItemId[]): ItemId | null {
  if (allowed.length === 0) return null;
  for (;;) {
    const id = pick(random, ITEM_IDS);
    if (id && below(random, HEAVIEST) < catalog[id].weight && allowed.includes(id)) return id;
  }
}

/** Brings on a pawn, a skull or a drop, which items may change before anyone sees it, unless it is iron. */
export function enter(run: Run, kind: PieceKind, square: Square, traits: Partial<Piece>): void {
  const piece = addPiece(run, kind, square, traits);
  if (!piece.iron) for (const self of hearing(run, 'onSpawn')) self.item.onSpawn(run, self, piece);
  emit(run, { kind: 'spawn', piece: seen(piece) });
}

export function releaseDrops(run: Run): void {
  const { state } = run;
  while (state.drops.due > 0 && entrance(state, 0) !== null) {
    const allowed = droppable(run);
    // What is earned while nothing can drop is forfeit.
    state.drops.due = allowed.length === 0 ? 0 : state.drops.due - 1;
    if (allowed.length === 0) return;
    const random = nextDeal(state);
    const square = entrance(state, below(random, SIDE));
    if (square !== null) enter(run, 'drop', square, { item: rollItem(run, random, allowed) });
  }
}
