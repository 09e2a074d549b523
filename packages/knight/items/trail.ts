import { freeSquares, piecesOn, spawnForItem } from '../rules/board.ts';
import { chance } from '../rules/chance.ts';
import { type Context, creditStat } from '../rules/context.ts';
import { attack, blast, volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { passedOver, type Square } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { freeze, slowDown } from '../rules/status.ts';

/** Leaves a flame or a trap on the first of some squares that is free. */
export function leave(
  ctx: Context,
  self: Owned<{ beats: number }>,
  kind: 'flame' | 'trap',
  squares: Square[],
): void {
  const [square] = freeSquares(ctx.state, squares);
  if (square === undefined) return;
  creditStat(ctx, 'trailBeats', 1, [square]);
  spawnForItem(ctx, self.id, kind, square, self.numbers.beats + ctx.build.stats.trailBeats);
}

/** The square that he left or, if another item has taken that, one that he leapt over. */
const behind = (from: Square, to: Square): Square[] => [from, ...passedOver(from, to)];

const leaptOver = ({ state }: Context, from: Square, to: Square): Piece[] =>
  piecesOn(state, passedOver(from, to), 'pawn');

export const trail = {
  mousetrap: item({
    emoji: '🪤',
    weight: 2,
    tags: ['trail', 'attack'],
    numbers: { beats: 6 },
    onLeap(ctx, self, from, to, met) {
      if (met === 'pawn') leave(ctx, self, 'trap', behind(from, to));
    },
    onTrap: (ctx, self, pawn) => volley(ctx, self, pawn.square, [pawn]),
  }),
  honey: item({
    emoji: '🍯',
    weight: 2,
    tags: ['trail', 'slow'],
    numbers: { beats: 3 },
    onLeap: (ctx, self, from, to) => leave(ctx, self, 'trap', passedOver(from, to)),
    onTrap: (ctx, self, pawn) => slowDown(ctx, self, pawn),
  }),
  bomb: item({
    emoji: '💣',
    weight: 2,
    tags: ['trail', 'attack'],
    odds: 3,
    numbers: { beats: 6 },
    onLeap(ctx, self, from, to) {
      if (chance(ctx, self)) leave(ctx, self, 'trap', behind(from, to));
    },
    onTrap(ctx, self, pawn) {
      blast(ctx, self, pawn.square);
      attack(ctx, pawn, self.id);
    },
  }),
  'ice-skate': item({
    emoji: '⛸️',
    weight: 2,
    tags: ['freeze'],
    numbers: { beats: 3 },
    onLeap(ctx, self, from, to) {
      const pawns = leaptOver(ctx, from, to);
      if (pawns.length > 0) freeze(ctx, self, pawns, 'ice', self.numbers.beats);
    },
  }),
  scissors: item({
    emoji: '✂️',
    weight: 1,
    tags: ['attack'],
    onLeap(ctx, self, from, to) {
      const pawns = leaptOver(ctx, from, to);
      if (pawns.length > 0) volley(ctx, self, from, pawns);
    },
  }),
  candle: item({ emoji: '🕯️', weight: 2, tags: ['booster'], changes: ['trail'], stats: { trailBeats: 3 } }),
};
