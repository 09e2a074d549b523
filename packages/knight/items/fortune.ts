import { freeSquares, spawnForItem } from '../rules/board.ts';
import { chance, choose } from '../rules/chance.ts';
import { fired } from '../rules/context.ts';
import { item } from '../rules/item.ts';
import { TUNING } from '../rules/tuning.ts';

export const fortune = {
  clover: item({ emoji: '🍀', weight: 2, tags: ['booster'], changes: ['chance'], stats: { luck: 1 } }),
  seedling: item({
    emoji: '🌱',
    weight: 2,
    tags: ['riches'],
    odds: 15,
    numbers: { factor: TUNING.goldenFactor },
    onSpawn(ctx, self, piece) {
      if (piece.kind !== 'pawn' || !chance(ctx, self)) return;
      piece.golden = true;
      fired(ctx, self, null, [piece.square]);
    },
  }),
  coffee: item({
    emoji: '☕',
    weight: 2,
    tags: ['riches', 'combo'],
    numbers: { factor: 2, gold: 1 },
    raisePay(ctx, self, pay, pawn) {
      const { combo, mode } = ctx.state;
      if (combo.count < 2) return pay;
      fired(ctx, self, null, [pawn.square]);
      return mode === 'campaign' ? pay + self.numbers.gold : pay * self.numbers.factor;
    },
  }),
  coin: item({
    emoji: '🪙',
    weight: 2,
    tags: ['riches'],
    odds: 12,
    // A match is not won by score.
    needs: ({ state }) => state.mode !== 'versus',
    numbers: { lyingBeats: 6, beats: 8, factor: TUNING.coinFactor },
    onCapture(ctx, self, pawn) {
      const square = chance(ctx, self) ? choose(ctx, self, freeSquares(ctx.state)) : undefined;
      if (square === undefined) return;
      fired(ctx, self, pawn.square, [square]);
      spawnForItem(ctx, self.id, 'coin', square, self.numbers.lyingBeats);
    },
    onArrive(ctx, self, { to, met }) {
      if (met !== 'coin') return;
      ctx.state.coinBeats = self.numbers.beats;
      fired(ctx, self, to);
    },
  }),
};
