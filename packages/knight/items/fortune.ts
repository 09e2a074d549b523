import { conjure, freeSquares } from '../rules/board.ts';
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
    onSpawn(run, self, piece) {
      if (piece.kind !== 'pawn' || !chance(run, self)) return;
      piece.golden = true;
      fired(run, self, null, [piece.square]);
    },
  }),
  coffee: item({
    emoji: '☕',
    weight: 2,
    tags: ['riches', 'combo'],
    numbers: { factor: 2, gold: 1 },
    raisePay(run, self, pay, pawn) {
      const { combo, mode } = run.state;
      if (combo.count < 2) return pay;
      fired(run, self, null, [pawn.square]);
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
    onCapture(run, self, pawn) {
      const square = chance(run, self) ? choose(run, self, freeSquares(run.state)) : undefined;
      if (square === undefined) return;
      fired(run, self, pawn.square, [square]);
      conjure(run, self.id, 'coin', square, self.numbers.lyingBeats);
    },
    onArrive(run, self, { to, met }) {
      if (met !== 'coin') return;
      run.state.coinBeats = self.numbers.beats;
      fired(run, self, to);
    },
  }),
};
