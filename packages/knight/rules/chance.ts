import { below } from 'hoofbeat/rules';
import { type Context, creditStat } from './context.ts';
import type { Owned } from './item.ts';
import type { State } from './state.ts';
import { TUNING } from './tuning.ts';

/** Every number up to 16 divides it, so that each chance is exact. A roll of 0 always succeeds. */
export const ROLLS = 720_720;

export const drawRoll = (state: State): number => below(state.luck, ROLLS);

function spendRoll(state: State, { memory }: Owned): number {
  const { roll } = memory;
  memory.roll = drawRoll(state);
  return roll;
}

/** Tries an item's chance of 1 in `odds`, as Luck has bettered it. */
export function chance(ctx: Context, self: Owned): boolean {
  const { luck, luckPerMiss } = ctx.build.stats;
  const { item, memory } = self;
  const roll = spendRoll(ctx.state, self);
  const succeedsWith = (added: number): boolean =>
    roll * Math.max(TUNING.bestOdds, (item.odds ?? 0) - added) < ROLLS;
  const succeeds = succeedsWith(luck + luckPerMiss * memory.misses);
  memory.misses = succeeds ? 0 : memory.misses + 1;
  if (succeeds && !succeedsWith(0)) creditStat(ctx, succeedsWith(luck) ? 'luck' : 'luckPerMiss', 1);
  return succeeds;
}

/** An item's random choice. */
export function choose<Choice>(ctx: Context, self: Owned, choices: readonly Choice[]): Choice | undefined {
  return choices.length === 0 ? undefined : choices[spendRoll(ctx.state, self) % choices.length];
}
