import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';

const STEP_MS = 50;
const BURST_MS = 1200;
const LAST_SHOW_MS = 4000;

/** When the most cues of these kinds have come in a burst. Of equals it takes the last, as boards fill with time. */
export function liveliestMoment({ header, secret, entries, result }: Replay, kinds: string[]): number {
  const playhead = startPlayhead(gameNamed(header.game).game.rules, header, secret);
  const timesMs: number[] = [];
  for (let timeMs = 0; timeMs < result.durationMs - LAST_SHOW_MS; timeMs += STEP_MS) {
    const cues: BaseCue[] = [];
    playTo(playhead, entries, timeMs, cues);
    for (const { kind } of cues) if (kinds.includes(kind)) timesMs.push(timeMs);
  }
  const burstAt = (endMs: number): number =>
    timesMs.filter((timeMs) => timeMs <= endMs && timeMs > endMs - BURST_MS).length;
  return timesMs.reduce((best, timeMs) => (burstAt(timeMs) >= burstAt(best) ? timeMs : best));
}
