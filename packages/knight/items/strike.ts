import { allPieces } from '../rules/board.ts';
import { emit } from '../rules/context.ts';
import { tanksAreNear } from '../rules/director.ts';
import { volley } from '../rules/hits.ts';
import { type Definition, item } from '../rules/item.ts';

/** Only a tank is ever Struck. */
const STRIKER: Pick<Definition, 'weight' | 'tags' | 'needs'> = {
  weight: 2,
  tags: ['strike'],
  needs: tanksAreNear,
};

export const strike = {
  web: item({
    ...STRIKER,
    emoji: '🕸️',
    tags: ['strike', 'stun'],
    stats: { strikeStun: 1 },
  }),
  drum: item({
    ...STRIKER,
    emoji: '🥁',
    numbers: { windowMs: 150 },
    doubles: ({ state: { beat, timeMs } }, { numbers }, hit) =>
      hit.strike && Math.min(timeMs - beat.lastMs, beat.nextMs - timeMs) <= numbers.windowMs,
  }),
  paddle: item({
    ...STRIKER,
    emoji: '🏓',
    numbers: { damage: 1 },
    bonus: (_, { memory }, { toward }) => (toward === null ? 0 : memory.charge),
    shows: (_, { memory }) => memory.charge,
    onStrike(_, { memory, numbers }) {
      memory.charge += numbers.damage;
    },
    onArrive(_, { memory }, { from, met }) {
      if (from !== null || met !== null) memory.charge = 0;
    },
  }),
  bell: item({
    ...STRIKER,
    emoji: '🛎️',
    tags: ['strike', 'attack'],
    onStrike(ctx, { id }, { pawn }) {
      if (!pawn.marks.includes(id)) pawn.marks.push(id);
      emit(ctx, { kind: 'primed', square: pawn.square }, id);
    },
    onBeat(ctx, self) {
      const ringing = allPieces(ctx.state, 'pawn').filter(({ marks }) => marks.includes(self.id));
      for (const pawn of ringing) pawn.marks = pawn.marks.filter((mark) => mark !== self.id);
      if (ringing.length > 0) volley(ctx, self, null, ringing);
    },
  }),
};
