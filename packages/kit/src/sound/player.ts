import type { Signal } from '@preact/signals-core';
import type { Bank } from './bank.ts';
import { bufferOf } from './clips.ts';
import type { Sounds } from './sounds.ts';
import { context, keepAwake, silence, speak } from './speaker.ts';
import { soundsOf } from './voices.ts';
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
      const { voices, stops } = soundsOf(bank.value, cue, seat, Math.random);
      voices.forEach(speak);
      stops.forEach(silence);
    },
    keepAwake,
    hush: () => silence(),
    close() {
      budgetMs = null;
      silence();
    },
  };
}
