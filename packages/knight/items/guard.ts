import { isOnBoard, piecesOn } from '../rules/board.ts';
import { fired, type Run } from '../rules/context.ts';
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

function standGuard(run: Run, self: Owned, reach: (square: Square) => readonly Square[]): void {
  const { still, square } = run.state.knight;
  const pawns = still ? piecesOn(run.state, reach(square), 'pawn') : [];
  if (pawns.length > 0) volley(run, self, square, pawns);
}

/** Stuns a pawn that has come into the columns about the knight, once in a beat. */
function halt(
  run: Run,
  self: Owned<{ columns: number; beats: number }>,
  pawn: Piece,
  from: Square | null,
): void {
  const { knight } = run.state;
  const isWatched = (square: Square | null): boolean =>
    square !== null && Math.abs(columnOf(square) - columnOf(knight.square)) <= self.numbers.columns;
  if (self.memory.spent || !isOnBoard(run.state, pawn) || !isWatched(pawn.square) || isWatched(from)) return;
  self.memory.spent = true;
  fired(run, self, knight.square, [pawn.square]);
  stun(run, pawn, self.numbers.beats, self.id);
}

export const guard = {
  moai: item({
    emoji: '🗿',
    weight: 2,
    tags: ['still', 'attack'],
    onBeat: (run, self) => standGuard(run, self, around),
  }),
  watchtower: item({
    emoji: '🗼',
    weight: 1,
    tags: ['still', 'attack'],
    onBeat: (run, self) => standGuard(run, self, LEAPS[run.state.terms.leap].from),
  }),
  anchor: item({
    emoji: '⚓',
    weight: 2,
    tags: ['still', 'defence', 'stun'],
    numbers: { beats: 2 },
    holds: ({ state }, _, pawn) => state.knight.still && pickNonVeteran(state) === pawn,
    // Without the Stun, the hold would end just as he set out for the pawn.
    onBeat(run, self) {
      const pawn = run.state.knight.still ? pickNonVeteran(run.state) : null;
      if (pawn) stun(run, pawn, self.numbers.beats, self.id);
    },
  }),
  meditation: item({
    emoji: '🧘',
    weight: 2,
    tags: ['still', 'riches'],
    numbers: { pay: 2 },
    counter: { unit: 'beats', every: 2 },
    counts: ({ state }) => state.knight.still && !hasStoppedSpawning(state),
    fire(run, self) {
      if (hasStoppedSpawning(run.state)) return;
      fired(run, self, run.state.knight.square);
      earn(run.state, self.numbers.pay);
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
    onSpawn(run, self, piece) {
      if (piece.kind === 'pawn') halt(run, self, piece, null);
    },
    onPush: (run, self, { pawn, from }) => halt(run, self, pawn, from),
    onPatrol(_, { memory }) {
      memory.spent = false;
    },
  }),
  joystick: item({
    emoji: '🕹️',
    weight: 1,
    tags: ['still'],
    onBeat(run, self) {
      const { knight, timeMs } = run.state;
      const prey = knight.still && !knight.airborne ? pickPrey(run) : null;
      if (!prey) return;
      fired(run, self, knight.square, [prey.square]);
      hop(run, prey.square, 'hop');
      // The rest of the beat does not wait for his landing.
      run.showMs = timeMs;
    },
  }),
};
