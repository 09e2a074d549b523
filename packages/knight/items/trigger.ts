import { chance, choose } from '../rules/chance.ts';
import { type Context, fired } from '../rules/context.ts';
import { canForce, countCapture, force, tick } from '../rules/counters.ts';
import { tanksAreNear } from '../rules/director.ts';
import { type Definition, item, type Owned } from '../rules/item.ts';

const COUNTER_BOOSTER: Pick<Definition, 'weight' | 'tags' | 'changes'> = {
  weight: 2,
  tags: ['booster'],
  changes: ['capture-counter', 'beat-counter'],
};

const forceable = (ctx: Context): Owned[] => ctx.build.counters.filter((other) => canForce(ctx, other));

const isLifeSaver = (other: Owned): boolean =>
  other.item.tags.some((tag) => tag === 'heal' || tag === 'defence');

function forceAll(ctx: Context, self: Owned, others: Owned[]): void {
  if (others.length > 0) fired(ctx, self);
  for (const other of others) force(ctx, other);
}

export const trigger = {
  'old-clock': item({ ...COUNTER_BOOSTER, emoji: '🕰️', changes: ['beat-counter'], stats: { beatCut: 2 } }),
  abacus: item({ ...COUNTER_BOOSTER, emoji: '🧮', changes: ['capture-counter'], stats: { captureCut: 1 } }),
  oni: item({
    ...COUNTER_BOOSTER,
    emoji: '👹',
    weight: 1,
    numbers: { lives: 1 },
    halvesThresholds: ({ state }, { numbers }) => state.lives === numbers.lives,
  }),
  thread: item({
    ...COUNTER_BOOSTER,
    emoji: '🧵',
    needs: ({ build }) => build.counters.length >= 2,
    onCounterFired(ctx, self, other) {
      const { counters } = ctx.build;
      const next = counters[(counters.findIndex(({ id }) => id === other.id) + 1) % counters.length];
      if (!next || next.id === other.id) return;
      fired(ctx, self);
      tick(ctx, next);
    },
  }),
  fencer: item({
    ...COUNTER_BOOSTER,
    emoji: '🤺',
    tags: ['booster', 'strike'],
    changes: ['capture-counter'],
    needs: tanksAreNear,
    onStrike(ctx, self, { pawn }) {
      if (!ctx.build.counters.some((other) => other.counter?.unit === 'captures')) return;
      fired(ctx, self, null, [pawn.square]);
      countCapture(ctx, null, true);
    },
  }),
  horn: item({
    ...COUNTER_BOOSTER,
    emoji: '📯',
    changes: ['beat-counter'],
    onChunk(ctx, self, kind) {
      if (kind === 'spike')
        forceAll(
          ctx,
          self,
          forceable(ctx).filter((other) => other.counter?.unit === 'beats'),
        );
    },
  }),
  'slot-machine': item({
    ...COUNTER_BOOSTER,
    emoji: '🎰',
    odds: 4,
    encore(ctx, self) {
      const wins = chance(ctx, self);
      if (wins) fired(ctx, self);
      return wins;
    },
  }),
  'loaded-dice': item({
    emoji: '🎲',
    weight: 2,
    tags: ['booster'],
    changes: ['chance'],
    stats: { luckPerMiss: 1 },
  }),
  conductor: item({
    ...COUNTER_BOOSTER,
    emoji: '🎼',
    weight: 1,
    counter: { unit: 'beats', every: 10 },
    fire(ctx, self) {
      const other = choose(ctx, self, forceable(ctx));
      forceAll(ctx, self, other ? [other] : []);
    },
  }),
  finale: item({
    ...COUNTER_BOOSTER,
    emoji: '🎆',
    weight: 1,
    needs: ({ build }) => !build.counters.every(isLifeSaver),
    // One that gave the life back would make the knight immortal.
    onHurt: (ctx, self) =>
      forceAll(
        ctx,
        self,
        forceable(ctx).filter((other) => !isLifeSaver(other)),
      ),
  }),
};
