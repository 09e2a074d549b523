import { isOnBoard, piecesOn } from '../rules/board.ts';
import { type Context, fired } from '../rules/context.ts';
import { hasStoppedSpawning } from '../rules/director.ts';
import { volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { hop, pickPrey } from '../rules/knight.ts';
import { LEAPS } from '../rules/leaps.ts';
import { earn } from '../rules/purse.ts';
import { around, columnOf, type Square } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { stun } from '../rules/status.ts';
import { pickNonVeteran } from '../rules/targets.ts';

function standGuard(ctx: Context, self: Owned, reach: (square: Square) => readonly Square[]): void {
  const { still, square } = ctx.state.knight;
  const pawns = still ? piecesOn(ctx.state, reach(square), 'pawn') : [];
  if (pawns.length > 0) volley(ctx, self, square, pawns);
}

/** Stuns a pawn that has come into the columns about the knight, once in a beat. */
function halt(
  ctx: Context,
  self: Owned<{ columns: number; beats: number }>,
  pawn: Piece,
  from: Square | null,
): void {
  const { knight } = ctx.state;
  const isWatched = (square: Square | null): boolean =>
    square !== null && Math.abs(columnOf(square) - columnOf(knight.square)) <= self.numbers.columns;
  if (self.memory.spent || !isOnBoard(ctx.state, pawn) || !isWatched(pawn.square) || isWatched(from)) return;
  self.memory.spent = true;
  fired(ctx, self, knight.square, [pawn.square]);
  stun(ctx, pawn, self.numbers.beats, self.id);
}

export const guard = {
  moai: item({
    emoji: '🗿',
    weight: 2,
    tags: ['still', 'attack'],
    onBeat: (ctx, self) => standGuard(ctx, self, around),
  }),
  watchtower: item({
    emoji: '🗼',
    weight: 1,
    tags: ['still', 'attack'],
    onBeat: (ctx, self) => standGuard(ctx, self, LEAPS[ctx.state.terms.leap].from),
  }),
  anchor: item({
    emoji: '⚓',
    weight: 2,
    tags: ['still', 'defence', 'stun'],
    numbers: { beats: 2 },
    holds: ({ state }, _, pawn) => state.knight.still && pickNonVeteran(state) === pawn,
    // Without the Stun, the hold would end just as he set out for the pawn.
    onBeat(ctx, self) {
      const pawn = ctx.state.knight.still ? pickNonVeteran(ctx.state) : null;
      if (pawn) stun(ctx, pawn, self.numbers.beats, self.id);
    },
  }),
  meditation: item({
    emoji: '🧘',
    weight: 2,
    tags: ['still', 'riches'],
    numbers: { pay: 2 },
    counter: { unit: 'beats', every: 2 },
    counts: ({ state }) => state.knight.still && !hasStoppedSpawning(state),
    fire(ctx, self) {
      if (hasStoppedSpawning(ctx.state)) return;
      fired(ctx, self, ctx.state.knight.square);
      earn(ctx.state, self.numbers.pay);
    },
    onBeat({ state }, { memory }) {
      if (!state.knight.still) memory.count = 0;
    },
  }),
  'stop-sign': item({
    emoji: '🛑',
    weight: 2,
    tags: ['stun'],
    numbers: { columns: 1, beats: 3 },
    onSpawn(ctx, self, piece) {
      if (piece.kind === 'pawn') halt(ctx, self, piece, null);
    },
    onPush: (ctx, self, { pawn, from }) => halt(ctx, self, pawn, from),
    onPatrol(_, { memory }) {
      memory.spent = false;
    },
  }),
  joystick: item({
    emoji: '🕹️',
    weight: 1,
    tags: ['still'],
    onBeat(ctx, self) {
      const { knight, timeMs } = ctx.state;
      const prey = knight.still && !knight.airborne ? pickPrey(ctx) : null;
      if (!prey) return;
      fired(ctx, self, knight.square, [prey.square]);
      hop(ctx, prey.square, 'hop');
      // The rest of the beat does not wait for his landing.
      ctx.showMs = timeMs;
    },
  }),
};
