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
    fire(run, self) {
      self.memory.charge = 1;
      emit(run, { kind: 'primed', square: null }, self.id);
    },
    onFreezeTime(run, self) {
      if (self.memory.charge > 0) freeze(run, self, pawnsAndAllies(run.state), 'ice', self.numbers.beats);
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
    onPickup(run, self) {
      const pawns = pawnsAndAllies(run.state);
      if (pawns.length > 0) freeze(run, self, pawns, 'stone', self.numbers.beats);
    },
  }),
  'water-gun': item({
    emoji: '🔫',
    weight: 3,
    tags: ['freeze'],
    numbers: { beats: 3 },
    counter: { unit: 'captures', every: 3 },
    fire(run, self) {
      const pawn = pickNonVeteran(run.state, ({ casing }) => casing === null) ?? pickNonVeteran(run.state);
      freeze(run, self, pawn ? [pawn] : [], 'water', self.numbers.beats);
    },
  }),
  snail: item({
    emoji: '🐌',
    weight: 2,
    tags: ['slow'],
    odds: 5,
    onSpawn(run, self, piece) {
      if (piece.kind === 'pawn' && chance(run, self)) slowDown(run, self, piece);
    },
  }),
  turtle: item({
    emoji: '🐢',
    weight: 2,
    tags: ['slow'],
    onGain(run, self) {
      for (const drop of allPieces(run.state, 'drop')) slowDown(run, self, drop);
    },
    onSpawn(run, self, piece) {
      if (piece.kind === 'drop' || (piece.kind === 'pawn' && hasPiece(run.state, 'drop')))
        slowDown(run, self, piece);
    },
  }),
  mushroom: item({
    emoji: '🍄',
    weight: 2,
    tags: ['damage'],
    odds: 5,
    numbers: { hp: 1 },
    needs: tanksAreNear,
    onSpawn(run, self, piece) {
      if (piece.hp <= self.numbers.hp || !chance(run, self)) return;
      piece.hp = self.numbers.hp;
      fired(run, self, null, [piece.square]);
    },
  }),
  lasso: item({
    emoji: '🪢',
    weight: 2,
    tags: ['slow'],
    answers: ['runner', 'bishop'],
    onSpawn(run, self, piece) {
      if (piece.enemy === 'runner' || piece.enemy === 'bishop') slowDown(run, self, piece);
    },
  }),
};
