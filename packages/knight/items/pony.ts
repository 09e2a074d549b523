import {
  allPieces,
  freeSquares,
  isFree,
  movePiece,
  piecesOn,
  removePiece,
  spawnForItem,
} from '../rules/board.ts';
import { choose } from '../rules/chance.ts';
import { type Context, fired } from '../rules/context.ts';
import { itemHit, kills } from '../rules/damage.ts';
import { volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { hopsBetween, hopsFrom } from '../rules/leaps.ts';
import { itemsFetchDrops } from '../rules/pickup.ts';
import { cheapest } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { nextSquare } from '../rules/steps.ts';
import { fetchableDrop, pickPawn } from '../rules/targets.ts';

function callPony(ctx: Context, self: Owned<{ captures: number; herd: number }>): void {
  // Ponies that find nothing to kill would otherwise gather into a wall that no pawn can pass.
  const [oldest, ...others] = allPieces(ctx.state, 'pony').sort((a, b) => a.id - b.id);
  if (oldest && others.length + 1 >= self.numbers.herd) removePiece(ctx, oldest, 'left', self.id);
  const square = choose(ctx, self, freeSquares(ctx.state));
  fired(ctx, self, null, square === undefined ? [] : [square]);
  if (square !== undefined) spawnForItem(ctx, self.id, 'pony', square, self.numbers.captures);
}

function hunt(ctx: Context, self: Owned, pony: Piece): void {
  const { state } = ctx;
  const hops = hopsFrom(pony.square);
  const isPrey = (pawn: Piece): boolean => kills(ctx, itemHit(pawn));
  const prize =
    pickPawn(state, (pawn) => hops.includes(pawn.square) && isPrey(pawn)) ??
    (itemsFetchDrops(state) ? piecesOn(state, hops, 'drop')[0] : undefined);
  if (!prize) {
    approach(ctx, pony, pickPawn(state, isPrey) ?? fetchableDrop(state) ?? pickPawn(state));
    return;
  }
  volley(ctx, self, pony.square, [prize]);
  if (isFree(state, prize.square)) movePiece(ctx, pony, prize.square, 'hop');
  if (prize.kind === 'pawn' && --pony.left <= 0) removePiece(ctx, pony, 'left', self.id);
}

/** It makes for a square one hop from where its quarry will stand. */
function approach(ctx: Context, pony: Piece, quarry: Piece | null): void {
  if (!quarry) return;
  const aim = nextSquare(ctx, quarry) ?? quarry.square;
  const choices = [pony.square, ...freeSquares(ctx.state, hopsFrom(pony.square))];
  const to = cheapest(choices, (square) => (square === aim ? Infinity : hopsBetween(square, aim)));
  if (to !== undefined && to !== pony.square) movePiece(ctx, pony, to, 'hop');
}

export const pony = item({
  emoji: '🐎',
  weight: 1,
  tags: ['attack', 'summon'],
  numbers: { captures: 4, herd: 2 },
  counter: { unit: 'captures', every: 24 },
  onGain: callPony,
  fire: callPony,
  onSummonsAct(ctx, self) {
    for (const piece of allPieces(ctx.state, 'pony')) hunt(ctx, self, piece);
  },
});
