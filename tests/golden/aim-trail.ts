import { type Sample, Track } from '@hoofbeat/shared/engine/log.ts';
import { below, seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';

/**
 * A bot's Knight run made as costly to store as a person's: commits at any millisecond, and a pointer that
 * never rests, sampled twice a second as the page does. It is for measuring, and no longer verifies.
 */
export function withAimTrail(replay: Replay): Replay {
  const random = seedRandom(1);
  const samples: Sample[] = [];
  for (let timeMs = 0; timeMs < replay.result.durationMs; timeMs += 500 + below(random, 150))
    samples.push([timeMs, Track.aim, below(random, 64)]);
  let lastMs = 0;
  const entries = replay.entries.map((entry) => {
    lastMs = Math.max(lastMs, entry.timeMs + below(random, 150));
    return { ...entry, timeMs: lastMs };
  });
  return { ...replay, entries, samples };
}
