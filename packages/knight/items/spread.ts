import { allPieces, pieceAt, piecesOn } from '../rules/board.ts';
import { chance, choose } from '../rules/chance.ts';
import { type Context, emit, fired } from '../rules/context.ts';
import { damageOf, itemHit, kills } from '../rules/damage.ts';
import { attack, blast, volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { rowOf, rowSquares } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { placeSummon } from '../rules/summon.ts';
import { healthiestPawn, isSpokenFor, pickPawn, pickPawnOrDrop } from '../rules/targets.ts';
import { leave } from './trail.ts';

function shoot(ctx: Context, self: Owned, target: Piece | null): void {
  volley(ctx, self, ctx.state.knight.square, target ? [target] : []);
}

function landComet(ctx: Context, self: Owned): void {
  const mark = self.memory.summon;
  if (!mark) return;
  self.memory.summon = null;
  fired(ctx, self, null, [mark.square]);
  const pawn = pieceAt(ctx.state, mark.square, 'pawn');
  if (pawn) attack(ctx, pawn, self.id);
}

export const spread = {
  link: item({ emoji: '🔗', weight: 3, tags: ['chain'], stats: { chain: 1 } }),
  chains: item({ emoji: '⛓️', weight: 1, tags: ['chain'], stats: { chain: 2 } }),
  lightning: item({
    emoji: '⚡',
    weight: 1,
    tags: ['attack'],
    odds: 3,
    afterChain(ctx, self) {
      const target = pickPawnOrDrop(ctx.state);
      if (target && chance(ctx, self)) shoot(ctx, self, target);
    },
  }),
  boom: item({
    emoji: '💥',
    weight: 3,
    tags: ['attack'],
    odds: 3,
    onCapture(ctx, self, pawn, direct) {
      if (direct && chance(ctx, self)) blast(ctx, self, pawn.square);
    },
  }),
  magnet: item({
    emoji: '🧲',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 4 },
    fire: (ctx, self) =>
      shoot(
        ctx,
        self,
        pickPawnOrDrop(ctx.state, (pawn) => kills(ctx, itemHit(pawn))),
      ),
  }),
  dagger: item({
    emoji: '🗡️',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 3 },
    fire: (ctx, self) => shoot(ctx, self, pickPawn(ctx.state)),
  }),
  boomerang: item({
    emoji: '🪃',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 3 },
    fire(ctx, self) {
      const { square } = ctx.state.knight;
      const pawns = piecesOn(ctx.state, rowSquares(rowOf(square)), 'pawn');
      volley(ctx, self, square, pawns);
      for (const pawn of pawns.toReversed()) attack(ctx, pawn, self.id);
    },
  }),
  dynamite: item({
    emoji: '🧨',
    weight: 2,
    tags: ['attack'],
    onArrive(ctx, self, { to, met }) {
      if (met === 'drop') blast(ctx, self, to);
    },
  }),
  fire: item({
    emoji: '🔥',
    weight: 2,
    tags: ['attack', 'trail'],
    numbers: { beats: 2 },
    onArrive(ctx, self, { from }) {
      if (from !== null) leave(ctx, self, 'flame', [from]);
    },
  }),
  comet: item({
    emoji: '☄️',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'beats', every: 8 },
    ready: ({ state }) => pickPawn(state) !== null,
    fire(ctx, self) {
      // A second comet brings the first one down early.
      landComet(ctx, self);
      const pawns = allPieces(ctx.state, 'pawn');
      const open = pawns.filter((pawn) => !isSpokenFor(pawn));
      const pawn = choose(ctx, self, open.length > 0 ? open : pawns);
      emit(ctx, { kind: 'primed', square: pawn?.square ?? null }, self.id);
      if (!pawn) return;
      placeSummon(ctx, self, pawn.square);
      pawn.claimed += damageOf(ctx, itemHit(pawn));
    },
    onImpact: landComet,
    onPlace(_, { memory }) {
      memory.summon = null;
    },
  }),
  dart: item({
    emoji: '🎯',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 3 },
    fire: (ctx, self) => shoot(ctx, self, healthiestPawn(ctx.state)),
  }),
};
