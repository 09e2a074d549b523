import { allPieces, hasPiece } from '../rules/board.ts';
import { chance } from '../rules/chance.ts';
import { emit, fired } from '../rules/context.ts';
import { tanksAreNear } from '../rules/director.ts';
import { item } from '../rules/item.ts';
import { freeze, pawnsAndAllies, slowDown } from '../rules/status.ts';
import { pickNonVeteran } from '../rules/targets.ts';

export const tempo = {
  snow: item({
    emoji: '❄️',
    weight: 2,
    tags: ['freeze'],
    numbers: { beats: 2 },
    counter: { unit: 'beats', every: 12 },
    fire(ctx, self) {
      self.memory.charge = 1;
      emit(ctx, { kind: 'primed', square: null }, self.id);
    },
    onFreezeTime(ctx, self) {
      if (self.memory.charge > 0) freeze(ctx, self, pawnsAndAllies(ctx.state), 'ice', self.numbers.beats);
      self.memory.charge = 0;
    },
    onPlace(_, { memory }) {
      memory.charge = 0;
    },
  }),
  rock: item({
    emoji: '🪨',
    weight: 2,
    tags: ['freeze'],
    numbers: { beats: 2 },
    onPickup(ctx, self) {
      const pawns = pawnsAndAllies(ctx.state);
      if (pawns.length > 0) freeze(ctx, self, pawns, 'stone', self.numbers.beats);
    },
  }),
  'water-gun': item({
    emoji: '🔫',
    weight: 3,
    tags: ['freeze'],
    numbers: { beats: 3 },
    counter: { unit: 'captures', every: 3 },
    fire(ctx, self) {
      const pawn = pickNonVeteran(ctx.state, ({ casing }) => casing === null) ?? pickNonVeteran(ctx.state);
      freeze(ctx, self, pawn ? [pawn] : [], 'water', self.numbers.beats);
    },
  }),
  snail: item({
    emoji: '🐌',
    weight: 2,
    tags: ['slow'],
    odds: 5,
    onSpawn(ctx, self, piece) {
      if (piece.kind === 'pawn' && chance(ctx, self)) slowDown(ctx, self, piece);
    },
  }),
  turtle: item({
    emoji: '🐢',
    weight: 2,
    tags: ['slow'],
    onGain(ctx, self) {
      for (const drop of allPieces(ctx.state, 'drop')) slowDown(ctx, self, drop);
    },
    onSpawn(ctx, self, piece) {
      if (piece.kind === 'drop' || (piece.kind === 'pawn' && hasPiece(ctx.state, 'drop')))
        slowDown(ctx, self, piece);
    },
  }),
  mushroom: item({
    emoji: '🍄',
    weight: 2,
    tags: ['damage'],
    odds: 5,
    numbers: { hp: 1 },
    needs: tanksAreNear,
    onSpawn(ctx, self, piece) {
      if (piece.hp <= self.numbers.hp || !chance(ctx, self)) return;
      piece.hp = self.numbers.hp;
      fired(ctx, self, null, [piece.square]);
    },
  }),
  lasso: item({
    emoji: '🪢',
    weight: 2,
    tags: ['slow'],
    answers: ['runner', 'bishop'],
    onSpawn(ctx, self, piece) {
      if (piece.enemy === 'runner' || piece.enemy === 'bishop') slowDown(ctx, self, piece);
    },
  }),
};
