import type { Frame } from '../board/source.ts';

/** Holds each cue that has a `showMs` until then, on the effects' clock, so that it is heard when it is seen. */
export function createCueQueue<Cue extends { atMs: number; showMs?: number }>(): (
  frame: Frame<unknown, Cue>,
) => Cue[] {
  let clockMs = 0;
  let held: { cue: Cue; dueMs: number }[] = [];
  return ({ cues, timeMs, elapsedMs, jumped }) => {
    clockMs += elapsedMs;
    if (jumped) held = [];
    for (const cue of cues) held.push({ cue, dueMs: clockMs + (cue.showMs ?? timeMs) - timeMs });
    const due = held.filter(({ dueMs }) => dueMs <= clockMs);
    held = held.filter(({ dueMs }) => dueMs > clockMs);
    return due.map(({ cue }) => cue);
  };
}
