import {
  allPieces,
  freeSquares,
  isOnBoard,
  pieceAt,
  piecesOn,
  removePiece,
  squaresOf,
} from '../rules/board.ts';
import { choose } from '../rules/chance.ts';
import { type Context, fired } from '../rules/context.ts';
import { skullsAreNear, tanksAreNear } from '../rules/director.ts';
import { attack, capture, wound } from '../rules/hits.ts';
import { type Definition, item, type Owned } from '../rules/item.ts';
import { fling, push, pushAllUp } from '../rules/push.ts';
import {
  around,
  columnOf,
  direction,
  distance,
  LAST,
  rowOf,
  rowSquares,
  SIDE,
  SQUARES,
  squareAt,
} from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';
import { stun } from '../rules/status.ts';
import { moveSummon, placeSummon } from '../rules/summon.ts';
import { healthiestPawn, pickNonVeteran, pickPawn } from '../rules/targets.ts';

const PUSH_BOOSTER: Pick<Definition, 'weight' | 'tags' | 'changes'> = {
  weight: 2,
  tags: ['booster'],
  changes: ['push'],
};
const BOTTOM_ROW = rowSquares(LAST);
const TOP_HALF = SQUARES.slice(0, SQUARES.length / 2);

/** Fires on a pushed pawn, unless an earlier effect of the Push has taken it. */
function firesOn(ctx: Context, self: Owned, pawn: Piece): boolean {
  const present = isOnBoard(ctx.state, pawn);
  if (present) fired(ctx, self, null, [pawn.square]);
  return present;
}

/** Whether an item meets a pawn for the first time. From then on it knows it. */
function isFirstTime({ id }: Owned, pawn: Piece): boolean {
  if (pawn.marks.includes(id)) return false;
  pawn.marks.push(id);
  return true;
}

export const force = {
  glove: item({
    emoji: '🥊',
    weight: 3,
    tags: ['strike', 'push', 'side-push'],
    needs: tanksAreNear,
    numbers: { damage: 1 },
    bonus: (_, { numbers }, { strike }) => (strike ? numbers.damage : 0),
    onStrike(ctx, self, { pawn, toward }) {
      if (toward && !pawn.veteran && firesOn(ctx, self, pawn)) push(ctx, self, pawn, toward);
    },
  }),
  muscle: item({ ...PUSH_BOOSTER, emoji: '💪', stats: { push: 1 } }),
  'iron-arm': item({ ...PUSH_BOOSTER, emoji: '🦾', weight: 1, stats: { push: 2 } }),
  'curling-stone': item({ ...PUSH_BOOSTER, emoji: '🥌', weight: 1, stats: { push: SIDE } }),
  brick: item({
    ...PUSH_BOOSTER,
    emoji: '🧱',
    numbers: { damage: 1 },
    onPush(ctx, self, { pawn, stop }) {
      if (stop && firesOn(ctx, self, pawn)) wound(ctx, pawn, self.id, self.numbers.damage);
    },
  }),
  dizzy: item({
    ...PUSH_BOOSTER,
    emoji: '😵',
    tags: ['booster', 'stun'],
    changes: ['push', 'fling'],
    numbers: { beats: 2 },
    onPush(ctx, self, { pawn }) {
      if (firesOn(ctx, self, pawn)) stun(ctx, pawn, self.numbers.beats, self.id);
    },
  }),
  'banana-peel': item({
    ...PUSH_BOOSTER,
    emoji: '🍌',
    changes: ['side-push'],
    onPush(ctx, self, { pawn, stop }) {
      if (stop === 'side' && firesOn(ctx, self, pawn)) capture(ctx, pawn, self.id);
    },
  }),
  coffin: item({
    ...PUSH_BOOSTER,
    emoji: '⚰️',
    needs: skullsAreNear,
    onPush(ctx, self, { pawn, stop }) {
      if (typeof stop === 'string' || stop?.kind !== 'skull' || !firesOn(ctx, self, pawn)) return;
      removePiece(ctx, stop, 'destroyed', self.id);
      capture(ctx, pawn, self.id);
    },
  }),
  'eight-ball': item({
    ...PUSH_BOOSTER,
    emoji: '🎱',
    onPush(ctx, self, { pawn, stop, toward }) {
      if (typeof stop === 'string' || stop?.kind !== 'pawn' || !firesOn(ctx, self, stop)) return;
      attack(ctx, pawn, self.id);
      attack(ctx, stop, self.id);
      push(ctx, self, stop, toward);
    },
  }),
  locomotive: item({
    ...PUSH_BOOSTER,
    emoji: '🚂',
    weight: 1,
    changes: ['push', 'fling'],
    numbers: { damage: 1 },
    onPush(ctx, self, { pawn, travelled }) {
      if (travelled > 0 && firesOn(ctx, self, pawn))
        wound(ctx, pawn, self.id, self.numbers.damage * travelled);
    },
  }),
  subwoofer: item({
    emoji: '🔊',
    weight: 2,
    tags: ['push', 'side-push'],
    numbers: { reach: 2, damage: 1 },
    counter: { unit: 'captures', every: 4 },
    fire(ctx, self, at) {
      const centre = at ?? pickPawn(ctx.state)?.square ?? ctx.state.knight.square;
      const pawns = allPieces(ctx.state, 'pawn').filter(
        ({ square }) => square !== centre && distance(centre, square) <= self.numbers.reach,
      );
      fired(ctx, self, centre, squaresOf(pawns));
      for (const pawn of pawns) {
        wound(ctx, pawn, self.id, self.numbers.damage);
        push(ctx, self, pawn, direction(centre, pawn.square));
      }
    },
  }),
  'goal-net': item({
    emoji: '🥅',
    weight: 2,
    tags: ['push', 'defence'],
    turnBack(ctx, self, pawn) {
      const saves = !pawn.veteran && isFirstTime(self, pawn);
      if (saves) pushAllUp(ctx, self, null, [pawn]);
      return saves;
    },
  }),
  wave: item({
    emoji: '🌊',
    weight: 2,
    tags: ['push'],
    counter: { unit: 'beats', every: 8 },
    fire: (ctx, self) => pushAllUp(ctx, self, null, allPieces(ctx.state, 'pawn')),
  }),
  'chequered-flag': item({
    emoji: '🏁',
    weight: 2,
    tags: ['push', 'stun'],
    numbers: { beats: 1 },
    onBeat(ctx, self) {
      for (const leader of piecesOn(ctx.state, BOTTOM_ROW, 'pawn')) {
        if (!isFirstTime(self, leader)) continue;
        const behind = allPieces(ctx.state, 'pawn').filter(
          (pawn) => pawn !== leader && columnOf(pawn.square) === columnOf(leader.square),
        );
        pushAllUp(ctx, self, leader.square, behind);
        stun(ctx, leader, self.numbers.beats, self.id);
      }
    },
  }),
  balloon: item({
    emoji: '🎈',
    weight: 2,
    tags: ['push'],
    counter: { unit: 'captures', every: 3 },
    fire(ctx, self) {
      const pawn = pickNonVeteran(ctx.state);
      pushAllUp(ctx, self, null, pawn ? [pawn] : []);
    },
  }),
  cat: item({
    emoji: '🐈',
    weight: 2,
    tags: ['push', 'side-push', 'summon', 'attack'],
    counter: { unit: 'beats', every: 6 },
    onPlace: (ctx, self) => placeSummon(ctx, self, squareAt(0, 3)),
    fire(ctx, self) {
      const pawn = healthiestPawn(ctx.state);
      const leftward = pawn !== null && columnOf(pawn.square) < SIDE / 2;
      if (pawn) moveSummon(ctx, self, squareAt(leftward ? 0 : LAST, rowOf(pawn.square)));
      fired(ctx, self, self.memory.summon?.square, pawn ? [pawn.square] : []);
      if (!pawn) return;
      attack(ctx, pawn, self.id);
      push(ctx, self, pawn, [leftward ? -1 : 1, 0]);
    },
  }),
  tornado: item({
    emoji: '🌪️',
    weight: 1,
    tags: ['fling', 'summon'],
    numbers: { topRow: 6 },
    onPlace: (ctx, self) => placeSummon(ctx, self, squareAt(4, self.numbers.topRow)),
    onSummonsAct(ctx, self) {
      const { state } = ctx;
      const { summon } = self.memory;
      if (!summon) return;
      // It keeps to the bottom rows and is drawn to pawns, so that it flings those that are about to escape.
      const ways = around(summon.square).filter((square) => rowOf(square) >= self.numbers.topRow);
      moveSummon(
        ctx,
        self,
        piecesOn(state, ways, 'pawn')[0]?.square ?? choose(ctx, self, ways) ?? summon.square,
      );
      const pawn = pieceAt(state, summon.square, 'pawn');
      const to = pawn && !pawn.veteran ? choose(ctx, self, freeSquares(state, TOP_HALF)) : undefined;
      if (!pawn || to === undefined) return;
      fired(ctx, self, summon.square, [to]);
      fling(ctx, self, pawn, to);
    },
  }),
};
