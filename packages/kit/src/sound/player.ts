import type { Signal } from '@preact/signals-core';
import type { Bank } from './bank.ts';
import { bufferOf } from './clips.ts';
import type { Sounds } from './sounds.ts';
import { context, silence, speak } from './speaker.ts';
import { bindingsFor, voicesOf } from './voices.ts';
import { BUDGET_BEFORE_PLAY_MS, BUDGET_DURING_PLAY_MS, warm } from './warmer.ts';

export function openPlayer(bank: Signal<Bank>): Sounds {
  const jobs = Object.values(bank.value.clips).map((clip) => () => bufferOf(context, clip));
  let budgetMs: number | null = BUDGET_BEFORE_PLAY_MS;
  warm(jobs, {
    nowMs: () => performance.now(),
    nextFrame: () => new Promise(requestAnimationFrame).then(() => budgetMs),
  });

  return {
    play(cue, seat) {
      budgetMs &&= BUDGET_DURING_PLAY_MS;
      // A spectator hears every seat as a player hears their own.
      const heard = { ...cue, own: typeof seat !== 'number' || !('seat' in cue) || cue.seat === seat };
      const bindings = bindingsFor(bank.value, heard);
      for (const binding of bindings) voicesOf(bank.value, binding, Math.random).forEach(speak);
      for (const moment of bindings.flatMap(({ stop = [] }) => stop)) silence(moment);
    },
    hush: () => silence(),
    close() {
      budgetMs = null;
      silence();
    },
  };
}
