import { emit, fired } from '../rules/context.ts';
import { tanksAreNear } from '../rules/director.ts';
import { type Definition, item } from '../rules/item.ts';
import { isLight } from '../rules/squares.ts';
import { healByItem } from './life.ts';

/** More damage is worth nothing until there are tanks. */
const WEAPON: Pick<Definition, 'weight' | 'tags' | 'needs'> = {
  weight: 2,
  tags: ['damage'],
  needs: tanksAreNear,
};

export const damage = {
  sword: item({
    ...WEAPON,
    emoji: '⚔️',
    numbers: { damage: 1 },
    power: (_, { numbers }) => numbers.damage,
  }),
  trident: item({
    ...WEAPON,
    emoji: '🔱',
    weight: 1,
    numbers: { damage: 2 },
    power: (_, { numbers }) => numbers.damage,
  }),
  hammer: item({
    ...WEAPON,
    emoji: '🔨',
    doubles: (_run, _self, { pawn }) => pawn.maxHp > 1 && pawn.hp === pawn.maxHp,
  }),
  tooth: item({
    ...WEAPON,
    emoji: '🦷',
    numbers: { damage: 2 },
    bonus: (_, { numbers }, { pawn }) => (pawn.hp < pawn.maxHp ? numbers.damage : 0),
  }),
  steam: item({
    ...WEAPON,
    emoji: '😤',
    numbers: { damage: 1, most: 3 },
    power: (_, { memory }) => memory.charge,
    onArrive(_, { memory, numbers }, { from, met }) {
      if (met === 'pawn') memory.charge = Math.min(numbers.most, memory.charge + numbers.damage);
      else if (from !== null) memory.charge = 0;
    },
  }),
  'ice-cube': item({
    ...WEAPON,
    emoji: '🧊',
    changes: ['freeze'],
    doubles: (_run, _self, { pawn }) => pawn.casing !== null,
  }),
  gi: item({
    ...WEAPON,
    emoji: '🥋',
    doubles: (_run, _self, { pawn }) => pawn.stunBeats > 0,
  }),
  thunderbolt: item({
    ...WEAPON,
    emoji: '🌠',
    changes: ['attack'],
    numbers: { damage: 2 },
    bonus: (_, { numbers }, { toward }) => (toward === null ? numbers.damage : 0),
  }),
  'golden-heart': item({
    ...WEAPON,
    emoji: '💛',
    weight: 1,
    tags: ['damage', 'heal'],
    numbers: { lives: 1, damage: 1, most: 2 },
    onGain: (ctx, self) => healByItem(ctx, self),
    power: (_, { memory }) => memory.charge,
    onOverheal(ctx, self) {
      if (self.memory.charge >= self.numbers.most) return;
      self.memory.charge += self.numbers.damage;
      fired(ctx, self, null, [ctx.state.knight.square]);
    },
  }),
  banner: item({
    ...WEAPON,
    emoji: '🚩',
    numbers: { damage: 2 },
    power: ({ state }, { numbers }) => (state.lives === state.maxLives ? numbers.damage : 0),
  }),
  pillar: item({
    ...WEAPON,
    emoji: '🏛️',
    weight: 1,
    numbers: { damage: 1, lives: 3 },
    power: ({ state }, { numbers }) => numbers.damage * Math.floor(state.maxLives / numbers.lives),
  }),
  collection: item({
    ...WEAPON,
    emoji: '🖼️',
    weight: 1,
    numbers: { damage: 1, items: 7, most: 2 },
    power: ({ state }, { numbers }) =>
      Math.min(numbers.most, numbers.damage * Math.floor(state.items.length / numbers.items)),
  }),
  package: item({
    ...WEAPON,
    emoji: '📦',
    numbers: { damage: 3 },
    power: ({ state }, { numbers }) =>
      state.board.some((piece) => piece?.kind === 'drop') ? numbers.damage : 0,
  }),
  opal: item({
    ...WEAPON,
    emoji: '💎',
    numbers: { damage: 2 },
    bonus: (_, { numbers }, { pawn }) => (isLight(pawn.square) ? numbers.damage : 0),
  }),
  'new-moon': item({
    ...WEAPON,
    emoji: '🌑',
    numbers: { damage: 2 },
    bonus: (_, { numbers }, { pawn }) => (isLight(pawn.square) ? 0 : numbers.damage),
  }),
  compass: item({
    ...WEAPON,
    emoji: '🧭',
    numbers: { damage: 2 },
    bonus: (_, { numbers }, { toward }) => (toward !== null && toward[1] < 0 ? numbers.damage : 0),
  }),
  battery: item({
    ...WEAPON,
    emoji: '🔋',
    tags: ['damage', 'still'],
    numbers: { damage: 1, most: 4 },
    bonus: (_, { memory }, { toward }) => (toward === null ? 0 : memory.charge),
    shows: (_, { memory }) => memory.charge,
    onKnightHit(_, { memory }) {
      memory.charge = 0;
    },
    onBeat(ctx, { id, memory, numbers }) {
      const { knight } = ctx.state;
      if (!knight.still || memory.charge >= numbers.most) return;
      memory.charge += numbers.damage;
      emit(ctx, { kind: 'primed', square: knight.square }, id);
    },
  }),
  pickaxe: item({
    ...WEAPON,
    emoji: '⛏️',
    answers: ['shield-bearer'],
    numbers: { damage: 2 },
    pierces: () => true,
    bonus: (_, { numbers }, { pawn }) => (pawn.enemy === 'pawn' ? 0 : numbers.damage),
  }),
  scales: item({
    ...WEAPON,
    emoji: '⚖️',
    answers: ['rook', 'queen', 'king'],
    doubles: (_run, _self, { pawn }) => pawn.veteran,
  }),
};
