import { ok } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';

/** Each seal that was ever sent must be a state that the stored run passes through. Gives the last state's digest. */
export function checkSeals(game, { header, secret, entries, result }, seals, name: string) {
  const playhead = startPlayhead(game.rules, header, secret);
  // Two nodes' seals of one millisecond come in either order.
  const passed = new Set<number>();
  for (const seal of seals) {
    if (seal.timeMs !== playhead.timeline.state.timeMs) passed.clear();
    playTo(
      playhead,
      entries.filter(({ timeMs }) => timeMs < seal.timeMs),
      seal.timeMs,
    );
    // A seal may fall before, among or after the commits of its own millisecond.
    while (!passed.add(digest(playhead.timeline.state)).has(seal.digest)) {
      ok(entries[playhead.played]?.timeMs === seal.timeMs, `${name}: the seal at ${seal.timeMs} ms was lost`);
      playTo(playhead, entries.slice(0, playhead.played + 1), seal.timeMs);
    }
  }
  playTo(playhead, entries, result.durationMs);
  return digest(playhead.timeline.state);
}
