import { allPieces, conjure, freeSquares, isFree, movePiece, piecesOn, removePiece } from '../rules/board.ts';
import { choose } from '../rules/chance.ts';
import { fired, type Run } from '../rules/context.ts';
import { itemHit, kills } from '../rules/damage.ts';
import { volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { hopsBetween, hopsFrom } from '../rules/leaps.ts';
import { itemsFetchDrops } from '../rules/pickup.ts';
import { cheapest } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { nextSquare } from '../rules/steps.ts';
import { fetchableDrop, pickPawn } from '../rules/targets.ts';

function whistle(run: Run, self: Owned<{ captures: number; herd: number }>): void {
  // Ponies that find nothing to kill would otherwise gather into a wall that no pawn can pass.
  const [oldest, ...others] = allPieces(run.state, 'pony').sort((a, b) => a.id - b.id);
  if (oldest && others.length + 1 >= self.numbers.herd) removePiece(run, oldest, 'left', self.id);
  const square = choose(run, self, freeSquares(run.state));
  fired(run, self, null, square === undefined ? [] : [square]);
  if (square !== undefined) conjure(run, self.id, 'pony', square, self.numbers.captures);
}

function hunt(run: Run, self: Owned, pony: Piece): void {
  const { state } = run;
  const hops = hopsFrom(pony.square);
  const isPrey = (pawn: Piece): boolean => kills(run, itemHit(pawn));
  const prize =
    pickPawn(state, (pawn) => hops.includes(pawn.square) && isPrey(pawn)) ??
    (itemsFetchDrops(state) ? piecesOn(state, hops, 'drop')[0] : undefined);
  if (!prize) {
    approach(run, pony, pickPawn(state, isPrey) ?? fetchableDrop(state) ?? pickPawn(state));
    return;
  }
  volley(run, self, pony.square, [prize]);
  if (isFree(state, prize.square)) movePiece(run, pony, prize.square, 'hop');
  if (prize.kind === 'pawn' && --pony.left <= 0) removePiece(run, pony, 'left', self.id);
}

/** It makes for a square one hop from where its quarry will stand. */
function approach(run: Run, pony: Piece, quarry: Piece | null): void {
  if (!quarry) return;
  const aim = nextSquare(run, quarry) ?? quarry.square;
  const choices = [pony.square, ...freeSquares(run.state, hopsFrom(pony.square))];
  const to = cheapest(choices, (square) => (square === aim ? Infinity : hopsBetween(square, aim)));
  if (to !== undefined && to !== pony.square) movePiece(run, pony, to, 'hop');
}

export const pony = item({
  emoji: '🐎',
  weight: 1,
  tags: ['attack', 'summon'],
  numbers: { captures: 4, herd: 2 },
  counter: { unit: 'captures', every: 24 },
  onGain: whistle,
  fire: whistle,
  onSummonsAct(run, self) {
    for (const piece of allPieces(run.state, 'pony')) hunt(run, self, piece);
  },
});
