import { holdEverything } from '../rules/beat.ts';
import { allPieces, piecesOn, removePiece, squaresOf } from '../rules/board.ts';
import { chance } from '../rules/chance.ts';
import { type Context, emit, fired } from '../rules/context.ts';
import { skullsAreNear } from '../rules/director.ts';
import { capture } from '../rules/hits.ts';
import { isBoss } from '../rules/ids.ts';
import { item, type Owned } from '../rules/item.ts';
import { heal } from '../rules/lives.ts';
import { around } from '../rules/squares.ts';
import { barricade } from './barricade.ts';

export function healByItem(ctx: Context, self: Owned<{ lives: number }>): void {
  fired(ctx, self, null, [ctx.state.knight.square]);
  heal(ctx, self.numbers.lives, self.id);
}

export const life = {
  heart: item({
    emoji: '❤️',
    weight: 3,
    tags: ['heal'],
    numbers: { lives: 1 },
    needs: ({ state }) => state.lives < state.maxLives,
    onGain: healByItem,
  }),
  'growing-heart': item({
    emoji: '💗',
    weight: 2,
    tags: ['heal'],
    numbers: { maxLives: 1, lives: 1 },
    onGain(ctx, self) {
      ctx.state.maxLives += self.numbers.maxLives;
      healByItem(ctx, self);
    },
    onLose({ state }, { numbers }) {
      state.maxLives -= numbers.maxLives;
      state.lives = Math.min(state.lives, state.maxLives);
    },
  }),
  meat: item({
    emoji: '🍖',
    weight: 2,
    tags: ['heal'],
    numbers: { lives: 1 },
    counter: { unit: 'captures', every: 25, any: true },
    fire: healByItem,
  }),
  shield: item({
    emoji: '🛡️',
    weight: 2,
    tags: ['defence'],
    counter: { unit: 'captures', every: 20, any: true },
    lastResort: true,
    counts: (_, { memory }) => memory.spent,
    block(ctx, self, threat) {
      if (self.memory.spent) return false;
      self.memory.spent = true;
      self.memory.count = 0;
      fired(ctx, self, null, [threat.square]);
      return true;
    },
    fire(ctx, self) {
      self.memory.spent = false;
      emit(ctx, { kind: 'primed', square: ctx.state.knight.square }, self.id);
    },
  }),
  helmet: item({
    emoji: '🪖',
    weight: 2,
    tags: ['defence'],
    odds: 2,
    needs: skullsAreNear,
    onArrive(ctx, self, { met }) {
      self.memory.charge = Number(met === 'skull' && chance(ctx, self));
    },
    block(ctx, self, threat) {
      const blocks = threat.kind === 'skull' && self.memory.charge > 0;
      if (blocks) fired(ctx, self, null, [threat.square]);
      return blocks;
    },
  }),
  broom: item({
    emoji: '🧹',
    weight: 2,
    tags: ['defence'],
    needs: skullsAreNear,
    onArrive(ctx, self, { to }) {
      const skulls = piecesOn(ctx.state, around(to), 'skull');
      if (skulls.length > 0) fired(ctx, self, to, squaresOf(skulls));
      for (const skull of skulls) removePiece(ctx, skull, 'destroyed', self.id);
    },
  }),
  hole: item({
    emoji: '🕳️',
    weight: 2,
    tags: ['defence'],
    odds: 4,
    block(ctx, self, threat, harm) {
      if (harm !== 'escape' || !chance(ctx, self)) return false;
      fired(ctx, self, null, [threat.square]);
      capture(ctx, threat, self.id);
      return true;
    },
  }),
  barricade,
  'guardian-angel': item({
    emoji: '👼',
    weight: 1,
    tags: ['defence'],
    numbers: { lives: 1, beats: 3 },
    onDeath(ctx, self) {
      if (self.memory.spent) return;
      self.memory.spent = true;
      const enemies = allPieces(ctx.state).filter(
        ({ kind, enemy }) => (kind === 'pawn' && !isBoss(enemy)) || kind === 'skull',
      );
      fired(ctx, self, ctx.state.knight.square, squaresOf(enemies));
      heal(ctx, self.numbers.lives, self.id);
      for (const enemy of enemies) removePiece(ctx, enemy, 'swept', self.id);
      holdEverything(ctx.state, self.numbers.beats);
    },
  }),
};
