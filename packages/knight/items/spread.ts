import { allPieces, pieceAt, piecesOn } from '../rules/board.ts';
import { chance, choose } from '../rules/chance.ts';
import { emit, fired, type Run } from '../rules/context.ts';
import { damageOf, itemHit, kills } from '../rules/damage.ts';
import { attack, blast, volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { rowOf, rowSquares } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { placeSummon } from '../rules/summon.ts';
import { healthiestPawn, isSpokenFor, pickPawn, pickPawnOrDrop } from '../rules/targets.ts';
import { leave } from './trail.ts';

function shoot(run: Run, self: Owned, target: Piece | null): void {
  volley(run, self, run.state.knight.square, target ? [target] : []);
}

function landComet(run: Run, self: Owned): void {
  const mark = self.memory.summon;
  if (!mark) return;
  self.memory.summon = null;
  fired(run, self, null, [mark.square]);
  const pawn = pieceAt(run.state, mark.square, 'pawn');
  if (pawn) attack(run, pawn, self.id);
}

export const spread = {
  link: item({ emoji: '🔗', weight: 3, tags: ['chain'], stats: { chain: 1 } }),
  chains: item({ emoji: '⛓️', weight: 1, tags: ['chain'], stats: { chain: 2 } }),
  lightning: item({
    emoji: '⚡',
    weight: 1,
    tags: ['attack'],
    odds: 3,
    afterChain(run, self) {
      const target = pickPawnOrDrop(run.state);
      if (target && chance(run, self)) shoot(run, self, target);
    },
  }),
  boom: item({
    emoji: '💥',
    weight: 3,
    tags: ['attack'],
    odds: 3,
    onCapture(run, self, pawn, direct) {
      if (direct && chance(run, self)) blast(run, self, pawn.square);
    },
  }),
  magnet: item({
    emoji: '🧲',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 4 },
    fire: (run, self) =>
      shoot(
        run,
        self,
        pickPawnOrDrop(run.state, (pawn) => kills(run, itemHit(pawn))),
      ),
  }),
  dagger: item({
    emoji: '🗡️',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 3 },
    fire: (run, self) => shoot(run, self, pickPawn(run.state)),
  }),
  boomerang: item({
    emoji: '🪃',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'captures', every: 3 },
    fire(run, self) {
      const { square } = run.state.knight;
      const pawns = piecesOn(run.state, rowSquares(rowOf(square)), 'pawn');
      volley(run, self, square, pawns);
      for (const pawn of pawns.toReversed()) attack(run, pawn, self.id);
    },
  }),
  dynamite: item({
    emoji: '🧨',
    weight: 2,
    tags: ['attack'],
    onArrive(run, self, { to, met }) {
      if (met === 'drop') blast(run, self, to);
    },
  }),
  fire: item({
    emoji: '🔥',
    weight: 2,
    tags: ['attack', 'trail'],
    numbers: { beats: 2 },
    onArrive(run, self, { from }) {
      if (from !== null) leave(run, self, 'flame', [from]);
    },
  }),
  comet: item({
    emoji: '☄️',
    weight: 2,
    tags: ['attack'],
    counter: { unit: 'beats', every: 8 },
    ready: ({ state }) => pickPawn(state) !== null,
    fire(run, self) {
      // A second comet brings the first one down early.
      landComet(run, self);
      const pawns = allPieces(run.state, 'pawn');
      const open = pawns.filter((pawn) => !isSpokenFor(pawn));
      const pawn = choose(run, self, open.length > 0 ? open : pawns);
      emit(run, { kind: 'primed', square: pawn?.square ?? null }, self.id);
      if (!pawn) return;
      placeSummon(run, self, pawn.square);
      pawn.claimed += damageOf(run, itemHit(pawn));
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
    fire: (run, self) => shoot(run, self, healthiestPawn(run.state)),
  }),
};
