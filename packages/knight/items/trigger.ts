import { chance, choose } from '../rules/chance.ts';
import { fired, type Run } from '../rules/context.ts';
import { canForce, countCapture, force, tick } from '../rules/counters.ts';
import { tanksAreNear } from '../rules/director.ts';
import { type Definition, item, type Owned } from '../rules/item.ts';

const COUNTER_BOOSTER: Pick<Definition, 'weight' | 'tags' | 'changes'> = {
  weight: 2,
  tags: ['booster'],
  changes: ['capture-counter', 'beat-counter'],
};

const forceable = (run: Run): Owned[] => run.build.counters.filter((other) => canForce(run, other));

const isLifeSaver = (other: Owned): boolean =>
  other.item.tags.some((tag) => tag === 'heal' || tag === 'defence');

function forceAll(run: Run, self: Owned, others: Owned[]): void {
  if (others.length > 0) fired(run, self);
  for (const other of others) force(run, other);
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
    onCounterFired(run, self, other) {
      const { counters } = run.build;
      const next = counters[(counters.findIndex(({ id }) => id === other.id) + 1) % counters.length];
      if (!next || next.id === other.id) return;
      fired(run, self);
      tick(run, next);
    },
  }),
  fencer: item({
    ...COUNTER_BOOSTER,
    emoji: '🤺',
    tags: ['booster', 'strike'],
    changes: ['capture-counter'],
    needs: tanksAreNear,
    onStrike(run, self, { pawn }) {
      if (!run.build.counters.some((other) => other.counter?.unit === 'captures')) return;
      fired(run, self, null, [pawn.square]);
      countCapture(run, null, true);
    },
  }),
  horn: item({
    ...COUNTER_BOOSTER,
    emoji: '📯',
    changes: ['beat-counter'],
    onChunk(run, self, kind) {
      if (kind === 'spike')
        forceAll(
          run,
          self,
          forceable(run).filter((other) => other.counter?.unit === 'beats'),
        );
    },
  }),
  'slot-machine': item({
    ...COUNTER_BOOSTER,
    emoji: '🎰',
    odds: 4,
    encore(run, self) {
      const wins = chance(run, self);
      if (wins) fired(run, self);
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
    fire(run, self) {
      const other = choose(run, self, forceable(run));
      forceAll(run, self, other ? [other] : []);
    },
  }),
  finale: item({
    ...COUNTER_BOOSTER,
    emoji: '🎆',
    weight: 1,
    needs: ({ build }) => !build.counters.every(isLifeSaver),
    // One that gave the life back would make the knight immortal.
    onHurt: (run, self) =>
      forceAll(
        run,
        self,
        forceable(run).filter((other) => !isLifeSaver(other)),
      ),
  }),
};
