import { conjure, freeSquares, piecesOn } from '../rules/board.ts';
import { chance } from '../rules/chance.ts';
import { creditStat, type Run } from '../rules/context.ts';
import { attack, blast, volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { passedOver, type Square } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { freeze, slowDown } from '../rules/status.ts';

/** Leaves a flame or a trap on the first of some squares that is free. */
export function leave(
  run: Run,
  self: Owned<{ beats: number }>,
  kind: 'flame' | 'trap',
  squares: Square[],
): void {
  const [square] = freeSquares(run.state, squares);
  if (square === undefined) return;
  creditStat(run, 'trailBeats', 1, [square]);
  conjure(run, self.id, kind, square, self.numbers.beats + run.build.stats.trailBeats);
}

/** The square that he left or, if another item has taken that, one that he leapt over. */
const behind = (from: Square, to: Square): Square[] => [from, ...passedOver(from, to)];

const leaptOver = ({ state }: Run, from: Square, to: Square): Piece[] =>
  piecesOn(state, passedOver(from, to), 'pawn');

export const trail = {
  mousetrap: item({
    emoji: '🪤',
    weight: 2,
    tags: ['trail', 'attack'],
    numbers: { beats: 6 },
    onLeap(run, self, from, to, met) {
      if (met === 'pawn') leave(run, self, 'trap', behind(from, to));
    },
    onTrap: (run, self, pawn) => volley(run, self, pawn.square, [pawn]),
  }),
  honey: item({
    emoji: '🍯',
    weight: 2,
    tags: ['trail', 'slow'],
    numbers: { beats: 3 },
    onLeap: (run, self, from, to) => leave(run, self, 'trap', passedOver(from, to)),
    onTrap: (run, self, pawn) => slowDown(run, self, pawn),
  }),
  bomb: item({
    emoji: '💣',
    weight: 2,
    tags: ['trail', 'attack'],
    odds: 3,
    numbers: { beats: 6 },
    onLeap(run, self, from, to) {
      if (chance(run, self)) leave(run, self, 'trap', behind(from, to));
    },
    onTrap(run, self, pawn) {
      blast(run, self, pawn.square);
      attack(run, pawn, self.id);
    },
  }),
  'ice-skate': item({
    emoji: '⛸️',
    weight: 2,
    tags: ['freeze'],
    numbers: { beats: 3 },
    onLeap(run, self, from, to) {
      const pawns = leaptOver(run, from, to);
      if (pawns.length > 0) freeze(run, self, pawns, 'ice', self.numbers.beats);
    },
  }),
  scissors: item({
    emoji: '✂️',
    weight: 1,
    tags: ['attack'],
    onLeap(run, self, from, to) {
      const pawns = leaptOver(run, from, to);
      if (pawns.length > 0) volley(run, self, from, pawns);
    },
  }),
  candle: item({ emoji: '🕯️', weight: 2, tags: ['booster'], changes: ['trail'], stats: { trailBeats: 3 } }),
};
