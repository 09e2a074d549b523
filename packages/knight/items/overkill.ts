import { allPieces, piecesOn, squaresOf } from '../rules/board.ts';
import { type Context, fired } from '../rules/context.ts';
import { wound } from '../rules/hits.ts';
import { type Definition, item, type Owned } from '../rules/item.ts';
import { earn } from '../rules/purse.ts';
import { around, columnOf } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { nearestPawn } from '../rules/targets.ts';
import { healByItem } from './life.ts';

/** With 1 damage there is never any to spare. */
const OVERKILL: Pick<Definition, 'weight' | 'tags' | 'changes'> = {
  weight: 2,
  tags: ['overkill'],
  changes: ['damage'],
};

function spill(ctx: Context, self: Owned, from: Piece, pawns: Piece[], damage: number): void {
  if (pawns.length > 0) fired(ctx, self, from.square, squaresOf(pawns));
  for (const pawn of pawns) wound(ctx, pawn, self.id, damage);
}

/** Saves up overkill, and gives how many times that has now come to its price. */
function save({ memory, numbers }: Owned<{ overkill: number }>, overkill: number): number {
  const saved = memory.charge + overkill;
  memory.charge = saved % numbers.overkill;
  return Math.floor(saved / numbers.overkill);
}

export const overkill = {
  axe: item({
    ...OVERKILL,
    emoji: '🪓',
    weight: 1,
    numbers: { most: 2 },
    onOverkill(ctx, self, pawn, damage) {
      const next = nearestPawn(ctx.state, pawn.square);
      spill(ctx, self, pawn, next ? [next] : [], Math.min(self.numbers.most, damage));
    },
  }),
  'bowling-ball': item({
    ...OVERKILL,
    emoji: '🎳',
    onOverkill(ctx, self, pawn, damage) {
      const pins = allPieces(ctx.state, 'pawn').filter(
        ({ square }) => columnOf(square) === columnOf(pawn.square),
      );
      spill(ctx, self, pawn, pins, damage);
    },
  }),
  volcano: item({
    ...OVERKILL,
    emoji: '🌋',
    onOverkill: (ctx, self, pawn, damage) =>
      spill(ctx, self, pawn, piecesOn(ctx.state, around(pawn.square), 'pawn'), damage),
  }),
  'piggy-bank': item({
    ...OVERKILL,
    emoji: '🐷',
    tags: ['overkill', 'riches'],
    numbers: { overkill: 3, pay: 1 },
    shows: (_, { memory }) => memory.charge,
    onOverkill(ctx, self, pawn, damage) {
      const pay = save(self, damage) * self.numbers.pay;
      if (pay === 0) return;
      fired(ctx, self, pawn.square);
      earn(ctx.state, pay);
    },
  }),
  vampire: item({
    ...OVERKILL,
    emoji: '🧛',
    tags: ['overkill', 'heal'],
    numbers: { overkill: 60, lives: 1 },
    shows: (_, { memory }) => memory.charge,
    onOverkill(ctx, self, _pawn, damage) {
      if (save(self, damage) > 0) healByItem(ctx, self);
    },
  }),
  bow: item({
    ...OVERKILL,
    emoji: '🏹',
    numbers: { most: 5 },
    bonus: (_, { memory }, { toward }) => (toward === null ? 0 : memory.charge),
    shows: (_, { memory }) => memory.charge,
    onKnightHit(_, { memory }) {
      memory.charge = 0;
    },
    onOverkill(_run, { memory, numbers }, _pawn, damage) {
      memory.charge = Math.min(numbers.most, damage);
    },
  }),
};
