import { holdEverything } from '../rules/beat.ts';
import { allPieces, piecesOn, removePiece, squaresOf } from '../rules/board.ts';
import { chance } from '../rules/chance.ts';
import { emit, fired, type Run } from '../rules/context.ts';
import { skullsAreNear } from '../rules/director.ts';
import { capture } from '../rules/hits.ts';
import { isBoss } from '../rules/ids.ts';
import { item, type Owned } from '../rules/item.ts';
import { heal } from '../rules/lives.ts';
import { around } from '../rules/squares.ts';
import { barricade } from './barricade.ts';

export function mend(run: Run, self: Owned<{ lives: number }>): void {
  fired(run, self, null, [run.state.knight.square]);
  heal(run, self.numbers.lives, self.id);
}

export const life = {
  heart: item({
    emoji: '❤️',
    weight: 3,
    tags: ['heal'],
    numbers: { lives: 1 },
    needs: ({ state }) => state.lives < state.maxLives,
    onGain: mend,
  }),
  'growing-heart': item({
    emoji: '💗',
    weight: 2,
    tags: ['heal'],
    numbers: { maxLives: 1, lives: 1 },
    onGain(run, self) {
      run.state.maxLives += self.numbers.maxLives;
      mend(run, self);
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
    fire: mend,
  }),
  shield: item({
    emoji: '🛡️',
    weight: 2,
    tags: ['defence'],
    counter: { unit: 'captures', every: 20, any: true },
    lastResort: true,
    counts: (_, { memory }) => memory.spent,
    block(run, self, threat) {
      if (self.memory.spent) return false;
      self.memory.spent = true;
      self.memory.count = 0;
      fired(run, self, null, [threat.square]);
      return true;
    },
    fire(run, self) {
      self.memory.spent = false;
      emit(run, { kind: 'primed', square: run.state.knight.square }, self.id);
    },
  }),
  helmet: item({
    emoji: '🪖',
    weight: 2,
    tags: ['defence'],
    odds: 2,
    needs: skullsAreNear,
    onArrive(run, self, { met }) {
      self.memory.charge = Number(met === 'skull' && chance(run, self));
    },
    block(run, self, threat) {
      const blocks = threat.kind === 'skull' && self.memory.charge > 0;
      if (blocks) fired(run, self, null, [threat.square]);
      return blocks;
    },
  }),
  broom: item({
    emoji: '🧹',
    weight: 2,
    tags: ['defence'],
    needs: skullsAreNear,
    onArrive(run, self, { to }) {
      const skulls = piecesOn(run.state, around(to), 'skull');
      if (skulls.length > 0) fired(run, self, to, squaresOf(skulls));
      for (const skull of skulls) removePiece(run, skull, 'destroyed', self.id);
    },
  }),
  hole: item({
    emoji: '🕳️',
    weight: 2,
    tags: ['defence'],
    odds: 4,
    block(run, self, threat, harm) {
      if (harm !== 'escape' || !chance(run, self)) return false;
      fired(run, self, null, [threat.square]);
      capture(run, threat, self.id);
      return true;
    },
  }),
  barricade,
  'guardian-angel': item({
    emoji: '👼',
    weight: 1,
    tags: ['defence'],
    numbers: { lives: 1, beats: 3 },
    onDeath(run, self) {
      if (self.memory.spent) return;
      self.memory.spent = true;
      const enemies = allPieces(run.state).filter(
        ({ kind, enemy }) => (kind === 'pawn' && !isBoss(enemy)) || kind === 'skull',
      );
      fired(run, self, run.state.knight.square, squaresOf(enemies));
      heal(run, self.numbers.lives, self.id);
      for (const enemy of enemies) removePiece(run, enemy, 'swept', self.id);
      holdEverything(run.state, self.numbers.beats);
    },
  }),
};
