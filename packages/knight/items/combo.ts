import { allPieces } from '../rules/board.ts';
import { type Context, emit, fired } from '../rules/context.ts';
import { tick } from '../rules/counters.ts';
import { tanksAreNear } from '../rules/director.ts';
import { volley, wound } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { comboAt } from '../rules/purse.ts';
import { freeze } from '../rules/status.ts';
import { healthiestPawn, nearestPawn } from '../rules/targets.ts';

/** Whether the combo has just come to a multiple of the item's number. Each count is heard once, whatever it sets off. */
function reachesMultiple(
  { state: { combo } }: Context,
  { memory, numbers }: Owned<{ combo: number }>,
): boolean {
  const isNew = memory.charge !== combo.count;
  memory.charge = combo.count;
  return isNew && combo.count % numbers.combo === 0;
}

export const combo = {
  hourglass: item({ emoji: '⏳', weight: 2, tags: ['booster'], changes: ['combo'], stats: { comboMs: 600 } }),
  chili: item({
    emoji: '🌶️',
    weight: 1,
    tags: ['combo', 'damage'],
    needs: tanksAreNear,
    numbers: { damage: 1, most: 2 },
    power: ({ state }, { numbers }) => Math.min(numbers.most, numbers.damage * comboAt(state)),
  }),
  sparkler: item({
    emoji: '🎇',
    weight: 2,
    tags: ['combo', 'attack'],
    numbers: { combo: 3 },
    onCapture(ctx, self, pawn) {
      const next = reachesMultiple(ctx, self) && nearestPawn(ctx.state, pawn.square);
      if (next) volley(ctx, self, pawn.square, [next]);
    },
  }),
  stopwatch: item({
    emoji: '⏱️',
    weight: 2,
    tags: ['combo', 'freeze'],
    numbers: { combo: 3, beats: 2 },
    onCapture(ctx, self) {
      if (reachesMultiple(ctx, self))
        freeze(ctx, self, allPieces(ctx.state, 'pawn'), 'ice', self.numbers.beats);
    },
  }),
  rocket: item({
    emoji: '🚀',
    weight: 2,
    tags: ['combo'],
    numbers: { damage: 1 },
    shows: (_, { memory }) => memory.charge,
    onCapture(ctx, { id, memory, numbers }) {
      if (ctx.state.combo.count < 2) return;
      memory.charge += numbers.damage;
      emit(ctx, { kind: 'primed', square: ctx.state.knight.square }, id);
    },
    onBeat(ctx, self) {
      const { charge } = self.memory;
      const pawn = charge > 0 && comboAt(ctx.state) === 0 && healthiestPawn(ctx.state);
      if (!pawn) return;
      self.memory.charge = 0;
      fired(ctx, self, ctx.state.knight.square, [pawn.square]);
      wound(ctx, pawn, self.id, charge);
    },
  }),
  guitar: item({
    emoji: '🎸',
    weight: 2,
    tags: ['combo', 'booster'],
    changes: ['beat-counter'],
    onCapture(ctx, self, pawn, direct) {
      const counters = ctx.build.counters.filter(({ counter }) => counter?.unit === 'beats');
      if (!direct || ctx.state.combo.count < 2 || counters.length === 0) return;
      fired(ctx, self, pawn.square);
      for (const other of counters) tick(ctx, other);
    },
  }),
};
