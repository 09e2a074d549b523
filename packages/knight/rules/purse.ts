import { hearing } from './build.ts';
import { type Context, creditStat } from './context.ts';
import { isBoss } from './ids.ts';
import type { ScorePart } from './scene.ts';
import { rowOf } from './squares.ts';
import type { Piece, State } from './state.ts';
import { scaled } from './terms.ts';
import { ROW_FACTORS, TUNING } from './tuning.ts';

const BOSS_GOLD = 10;

/** The tray's total at which the n-th drop comes. */
export function trayMark(drop: number): number {
  const plain = Math.min(drop, TUNING.plainMarks);
  let mark = plain * (plain + 3);
  for (let later = plain; later < drop; later++) mark = scaled(mark, TUNING.markPercent);
  return mark;
}

export const comboAt = ({ combo, timeMs }: State): number => (timeMs <= combo.endsMs ? combo.count : 0);

/** Adds to the gold or to the tray. */
export function earn(state: State, amount: number): void {
  state.purse += amount;
  if (state.campaign) return;
  while (state.purse >= trayMark(state.drops.earned + 1)) {
    state.drops.earned++;
    state.drops.due++;
  }
}

export function addScore(state: State, part: ScorePart, points: number): void {
  state.score += points;
  state.history.score[part] += points;
}

export const rowFactor = (state: State, pawn: Piece): number =>
  (state.campaign && ROW_FACTORS[rowOf(pawn.square)]) || 1;

function extendCombo(ctx: Context): void {
  const { state } = ctx;
  const { comboMs } = ctx.build.stats;
  const count = comboAt(state) + 1;
  if (count > 1 && state.timeMs > state.combo.endsMs - comboMs) creditStat(ctx, 'comboMs', 1);
  state.combo = { count, endsMs: state.timeMs + TUNING.comboMs + comboMs };
  state.history.longestCombo = Math.max(state.history.longestCombo, count);
}

/** Scores and pays for a capture, and gives the points. In the campaign no item changes those. */
export function reward(ctx: Context, pawn: Piece): number {
  const { state } = ctx;
  extendCombo(ctx);
  if (pawn.worth === 0) return 0;
  const coinFactor = state.coinBeats > 0 ? TUNING.coinFactor : 1;
  const gold = isBoss(pawn.enemy) ? BOSS_GOLD : 1;
  let pay = (state.campaign ? gold : pawn.worth) * (pawn.golden ? TUNING.goldenFactor : 1);
  for (const self of hearing(ctx, 'raisePay')) pay = self.item.raisePay(ctx, self, pay, pawn);
  earn(state, state.campaign ? pay * coinFactor : pay);
  const points = pawn.worth * (state.campaign ? rowFactor(state, pawn) : coinFactor);
  const early = state.campaign && !isBoss(pawn.enemy) ? points - pawn.worth : 0;
  addScore(state, isBoss(pawn.enemy) ? 'bosses' : 'captures', points - early);
  addScore(state, 'early', early);
  return points;
}
