import { digest } from '@hoofbeat/shared/engine/digest.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';

/** One digest of the state, the scene and the cues of every second of a run. */
export function fingerprint(game: Game, { header, secret, entries, result }: Replay): number {
  const { rules } = withPreset(game, header.options);
  const playhead = startPlayhead(rules, header, secret);
  const { state } = playhead.timeline;
  let sum = 0;
  for (let toMs = 0; toMs < result.durationMs + 1000; toMs += 1000) {
    const cues: BaseCue[] = [];
    playTo(playhead, entries, toMs, cues);
    sum = digest([sum, state, rules.scene(state), cues]);
  }
  return sum;
}
