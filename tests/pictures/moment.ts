import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';

const STEP_MS = 50;
const BURST_MS = 600;
const LAST_SHOW_MS = 4000;

interface Taste {
  /** The kinds of cue that make a show. */
  cues: string[];
  /** How full a scene looks. */
  crowd(scene: never): number;
}

/** When a burst of cues meets a full board. */
export function liveliestMoment({ header, secret, entries, result }: Replay, taste: Taste): number {
  const { rules } = gameNamed(header.game).game;
  const playhead = startPlayhead(rules, header, secret);
  const timesMs: number[] = [];
  let best = { timeMs: 0, life: 0 };
  for (let timeMs = 0; timeMs < result.durationMs - LAST_SHOW_MS; timeMs += STEP_MS) {
    const cues: BaseCue[] = [];
    playTo(playhead, entries, timeMs, cues);
    for (const { kind } of cues) if (taste.cues.includes(kind)) timesMs.push(timeMs);
    if (timesMs.at(-1) !== timeMs) continue;
    const burst = timesMs.filter((atMs) => atMs > timeMs - BURST_MS).length;
    const life = burst * taste.crowd(rules.scene(playhead.timeline.state) as never);
    if (life > best.life) best = { timeMs, life };
  }
  return best.timeMs;
}
