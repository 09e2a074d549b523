import { allPieces, conjure, freeSquares, hasPiece } from '../rules/board.ts';
import { choose } from '../rules/chance.ts';
import { fired, type Run } from '../rules/context.ts';
import { volley } from '../rules/hits.ts';
import { item, type Owned } from '../rules/item.ts';
import { takeForm } from '../rules/knight.ts';
import {
  cheapest,
  columnOf,
  distance,
  LAST,
  LOWEST_FIRST,
  rowSquares,
  type Square,
} from '../rules/squares.ts';
import { moveSummon, placeSummon } from '../rules/summon.ts';
import { nearestPawn } from '../rules/targets.ts';
import { TUNING } from '../rules/tuning.ts';
import { cloud } from './cloud.ts';
import { pony } from './pony.ts';

/** An ally appears as near to a square as it can or, without one, somewhere on the bottom row. */
function hatch(run: Run, self: Owned, near: Square | null): void {
  const square =
    near === null
      ? choose(run, self, freeSquares(run.state, rowSquares(LAST)))
      : cheapest(freeSquares(run.state, LOWEST_FIRST), (free) => distance(free, near));
  fired(run, self, near, square === undefined ? [] : [square]);
  if (square !== undefined) conjure(run, self.id, 'ally', square);
}

/** A Queen stays one, with her moves renewed. */
function promote(run: Run, self: Owned, form: 'rook' | 'queen'): void {
  const { knight } = run.state;
  fired(run, self, null, [knight.square]);
  takeForm(run, knight.form === 'queen' ? 'queen' : form);
}

export const summons = {
  cloud,
  egg: item({
    emoji: '🥚',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 8 },
    fire: hatch,
  }),
  chick: item({
    emoji: '🐤',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'captures', every: 8, any: true },
    fire: hatch,
  }),
  pony,
  castle: item({
    emoji: '🏰',
    weight: 1,
    tags: ['form'],
    numbers: { moves: TUNING.formMoves },
    counter: { unit: 'captures', every: 12 },
    fire: (run, self) => promote(run, self, 'rook'),
  }),
  crown: item({
    emoji: '👑',
    weight: 1,
    tags: ['form'],
    numbers: { moves: TUNING.formMoves },
    counter: { unit: 'captures', every: 18 },
    fire: (run, self) => promote(run, self, 'queen'),
  }),
  bee: item({
    emoji: '🐝',
    weight: 2,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 7 },
    onPlace: (run, self) => placeSummon(run, self, run.state.knight.square),
    ready: ({ state }) => hasPiece(state, 'pawn'),
    fire(run, self) {
      const pawn = nearestPawn(run.state, run.state.knight.square);
      const from = self.memory.summon?.square ?? null;
      if (pawn) moveSummon(run, self, pawn.square);
      volley(run, self, from, pawn ? [pawn] : []);
    },
  }),
  dragon: item({
    emoji: '🐉',
    weight: 1,
    tags: ['attack', 'summon'],
    counter: { unit: 'beats', every: 9 },
    ready: ({ state }) => hasPiece(state, 'pawn'),
    fire(run, self) {
      const pawns = allPieces(run.state, 'pawn');
      const columns = pawns.map(({ square }) =>
        pawns.filter((pawn) => columnOf(pawn.square) === columnOf(square)),
      );
      const crowd = cheapest(columns, ({ length }) => -length) ?? [];
      volley(run, self, crowd[0] ? columnOf(crowd[0].square) : null, crowd);
    },
  }),
};
