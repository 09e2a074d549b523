import { pieceAt } from '../rules/board.ts';
import { emit, fired } from '../rules/context.ts';
import { threshold } from '../rules/counters.ts';
import { damageOf, itemHit } from '../rules/damage.ts';
import { attack } from '../rules/hits.ts';
import { item } from '../rules/item.ts';
import { columnOf, distance, rowOf, type Square, squareAt } from '../rules/squares.ts';
import { beatsToEscape, nextSquare } from '../rules/steps.ts';
import { moveSummon, placeSummon } from '../rules/summon.ts';
import { pickPawn } from '../rules/targets.ts';

function drift(from: Square, to: Square, speed: number): Square {
  const along = (start: number, end: number): number =>
    start + Math.max(-speed, Math.min(speed, end - start));
  return squareAt(along(columnOf(from), columnOf(to)), along(rowOf(from), rowOf(to)));
}

export const cloud = item({
  emoji: '🌩️',
  weight: 2,
  tags: ['attack', 'summon'],
  numbers: { speed: 2 },
  counter: { unit: 'beats', every: 5 },
  onPlace: (ctx, self) => placeSummon(ctx, self, squareAt(4, 0)),
  ready: (_, { memory }) => memory.summon?.armed === true,
  fire(ctx, self) {
    const square = self.memory.summon?.square ?? null;
    fired(ctx, self, square, square === null ? [] : [square]);
    const pawn = pieceAt(ctx.state, square, 'pawn');
    if (pawn) attack(ctx, pawn, self.id);
  },
  onBeat(ctx, self) {
    const { summon, count } = self.memory;
    if (!summon) return;
    const { speed } = self.numbers;
    const beatsLeft = Math.max(1, threshold(ctx, self) - count);
    const inReach = pickPawn(ctx.state, (pawn) => {
      const aim = nextSquare(ctx, pawn);
      if (aim === null || distance(summon.square, aim) > speed * beatsLeft) return false;
      return beatsToEscape(pawn) + Number(aim === pawn.square) > beatsLeft;
    });
    const target = inReach ?? pickPawn(ctx.state);
    const aim = target && nextSquare(ctx, target);
    if (target && aim !== null) {
      moveSummon(ctx, self, drift(summon.square, aim, speed));
      if (inReach) target.claimed += damageOf(ctx, itemHit(target));
    }
    const settled = summon.square === aim;
    if (settled && !summon.armed) emit(ctx, { kind: 'primed', square: summon.square }, self.id);
    summon.armed = settled;
  },
});
