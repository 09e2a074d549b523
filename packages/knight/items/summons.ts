import { allPieces, freeSquares, hasPiece, spawnForItem } from '../rules/board.ts';
import { choose } from '../rules/chance.ts';
import { type Context, fired } from '../rules/context.ts';
import { volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { takeForm } from '../rules/knight.ts';
import {
  cheapest,
  columnOf,
  distance,
  LAST,
  LOWEST_FIRST,
  rowSquares,
  type Square,
} from '../rules/squares.ts';
import { moveSummon, placeSummon } from '../rules/summon.ts';
import { nearestPawn } from '../rules/targets.ts';
import { TUNING } from '../rules/tuning.ts';
import { cloud } from './cloud.ts';
import { pony } from './pony.ts';

/** An ally appears as near to a square as it can or, without one, somewhere on the bottom row. */
function hatch(ctx: Context, self: Owned, near: Square | null): void {
  const square =
    near === null
      ? choose(ctx, self, freeSquares(ctx.state, rowSquares(LAST)))
      : cheapest(freeSquares(ctx.state, LOWEST_FIRST), (free) => distance(free, near));
  fired(ctx, self, near, square === undefined ? [] : [square]);
  if (square !== undefined) spawnForItem(ctx, self.id, 'ally', square);
}

/** A Queen stays one, with her moves renewed. */
function promote(ctx: Context, self: Owned, form: 'rook' | 'queen'): void {
  const { knight } = ctx.state;
  fired(ctx, self, null, [knight.square]);
  takeForm(ctx, knight.form === 'queen' ? 'queen' : form);
}

export const summons = {
  cloud,
  egg: item({
    emoji: '🥚',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 8 },
    fire: hatch,
  }),
  chick: item({
    emoji: '🐤',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'captures', every: 8, any: true },
    fire: hatch,
  }),
  pony,
  castle: item({
    emoji: '🏰',
    weight: 1,
    tags: ['form'],
    numbers: { moves: TUNING.formMoves },
    counter: { unit: 'captures', every: 12 },
    fire: (ctx, self) => promote(ctx, self, 'rook'),
  }),
  crown: item({
    emoji: '👑',
    weight: 1,
    tags: ['form'],
    numbers: { moves: TUNING.formMoves },
    counter: { unit: 'captures', every: 18 },
    fire: (ctx, self) => promote(ctx, self, 'queen'),
  }),
  bee: item({
    emoji: '🐝',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 7 },
    onPlace: (ctx, self) => placeSummon(ctx, self, ctx.state.knight.square),
    ready: ({ state }) => hasPiece(state, 'pawn'),
    fire(ctx, self) {
      const pawn = nearestPawn(ctx.state, ctx.state.knight.square);
      const from = self.memory.summon?.square ?? null;
      if (pawn) moveSummon(ctx, self, pawn.square);
      volley(ctx, self, from, pawn ? [pawn] : []);
    },
  }),
  dragon: item({
    emoji: '🐉',
    weight: 1,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 9 },
    ready: ({ state }) => hasPiece(state, 'pawn'),
    fire(ctx, self) {
      const pawns = allPieces(ctx.state, 'pawn');
      const columns = pawns.map(({ square }) =>
        pawns.filter((pawn) => columnOf(pawn.square) === columnOf(square)),
      );
      const crowd = cheapest(columns, ({ length }) => -length) ?? [];
      volley(ctx, self, crowd[0] ? columnOf(crowd[0].square) : null, crowd);
    },
  }),
};
