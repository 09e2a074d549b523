import { hearing } from './build.ts';
import type { Run } from './context.ts';
import type { Piece, State } from './state.ts';
import { TUNING } from './tuning.ts';

/** The tray's total at which the n-th drop comes. */
export const trayMark = (drop: number): number => drop * (drop + 3);

export const comboAt = ({ combo, timeMs }: State): number => (timeMs <= combo.endsMs ? combo.count : 0);

/** Adds to the gold or to the tray. */
export function earn(state: State, amount: number): void {
  state.purse += amount;
  if (state.mode === 'campaign') return;
  while (state.purse >= trayMark(state.drops.earned + 1)) {
    state.drops.earned++;
    state.drops.due++;
  }
}

/** Scores and pays for a capture, and gives the points. */
export function reward(run: Run, pawn: Piece): number {
  const { state } = run;
  state.combo = { count: comboAt(state) + 1, endsMs: state.timeMs + TUNING.comboMs };
  const inGold = state.mode === 'campaign';
  const coinFactor = state.coinBeats > 0 ? TUNING.coinFactor : 1;
  let pay = (inGold ? 1 : pawn.maxHp) * (pawn.golden ? TUNING.goldenFactor : 1);
  for (const self of hearing(run, 'raisePay')) pay = self.item.raisePay(run, self, pay, pawn);
  earn(state, inGold ? pay * coinFactor : pay);
  const points = pawn.maxHp * coinFactor;
  state.score += points;
  return points;
}
