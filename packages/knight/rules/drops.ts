import { below, pick, type Random, seedRandom, series } from 'hoofbeat/rules';
import { addPiece, allPieces, entrance, freeSquares, hasPiece } from './board.ts';
import { hearing } from './build.ts';
import { firstStageOf } from './campaign/plan.ts';
import { type Context, emit, seen } from './context.ts';
import { stageOf } from './director.ts';
import type { BossId, EnemyId } from './ids.ts';
import type { Item, Tag } from './item.ts';
import { ITEM_IDS, type ItemId } from './item-ids.ts';
import type { PieceKind } from './scene.ts';
import { rowSquares, SIDE, type Square } from './squares.ts';
import type { Piece, State } from './state.ts';
import { dropsAreChoices } from './terms.ts';

export const drawSeed = (random: Random): number => below(random, 0x1_0000_0000);

/** The generator of the next drop or stage card. */
export function nextDeal({ drops, deal }: State): Random {
  const random = seedRandom(drops.seed);
  drops.seed = drawSeed(drops.deal ?? series(deal, 'drops'));
  return random;
}

/** The items of the run's pool that are neither owned nor on the board, and that would do something now. */
export function droppable(ctx: Context): ItemId[] {
  const { state, catalog, build } = ctx;
  const taken = new Set(allPieces(state, 'drop').map(({ item }) => item));
  for (const { id } of state.items) taken.add(id);
  const isOwned = (tag: Tag): boolean => build.items.some(({ item }) => item.tags.includes(tag));
  const isNear = (id: EnemyId | BossId): boolean =>
    state.campaign !== null && firstStageOf(id) <= stageOf(state) + 1;
  const isUseful = ({ answers, needs, changes }: Item): boolean =>
    answers?.some(isNear) !== false && needs?.(ctx) !== false && changes?.some(isOwned) !== false;
  return (state.campaign?.pool ?? ITEM_IDS).filter((id) => !taken.has(id) && isUseful(catalog[id]));
}

const HEAVIEST = 3;

/**
 * Up to `count` different items. It draws from all items until one is allowed, so that in a daily different builds
 * still mostly get the same.
 */
export function rollItems(ctx: Context, random: Random, count: number, except: ItemId[] = []): ItemId[] {
  const allowed = new Set(droppable(ctx).filter((id) => !except.includes(id)));
  const rolled: ItemId[] = [];
  while (rolled.length < count && allowed.size > 0) {
    const id = pick(random, ctx.state.campaign?.pool ?? ITEM_IDS);
    if (id && below(random, HEAVIEST) < ctx.catalog[id].weight && allowed.delete(id)) rolled.push(id);
  }
  return rolled;
}

/** Brings on a pawn, a skull or a drop, which items may change before anyone sees it. */
export function enter(ctx: Context, kind: PieceKind, square: Square, traits: Partial<Piece>): void {
  const piece = addPiece(ctx, kind, square, traits);
  for (const self of hearing(ctx, 'onSpawn')) self.item.onSpawn(ctx, self, piece);
  emit(ctx, { kind: 'spawn', piece: seen(piece) });
}

/** The columns from one item of a choice to the next. */
const CHOICE_GAP = 3;

/** The items of a choice come on together, and only once the last choice is over. */
function hasRoom(state: State): boolean {
  return (
    freeSquares(state, rowSquares(0)).length >= state.terms.choices &&
    !(dropsAreChoices(state) && hasPiece(state, 'drop'))
  );
}

export function releaseDrops(ctx: Context): void {
  const { state } = ctx;
  while (state.drops.due > 0 && hasRoom(state)) {
    const random = nextDeal(state);
    const column = below(random, SIDE);
    const items = rollItems(ctx, random, state.terms.choices);
    // What is earned while nothing can drop is forfeit.
    state.drops.due = items.length === 0 ? 0 : state.drops.due - 1;
    for (const [index, item] of items.entries()) {
      const square = entrance(state, column + index * CHOICE_GAP);
      if (square !== null) enter(ctx, 'drop', square, { item });
    }
  }
}
