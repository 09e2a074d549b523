import { digest } from './digest.ts';
import type { Entry, Header, Result, Sample } from './log.ts';
import type { BaseCue, Rules } from './rules.ts';
import { saltsFrom } from './salts.ts';
import { advance, play, resultOf, startTimeline, type Timeline } from './timeline.ts';

/** A finished run: all that is needed to play it again, and what playing it must give. */
export interface Replay {
  header: Header;
  secret: Uint8Array;
  entries: Entry[];
  samples: Sample[];
  result: Result;
  /** Covers the last state and the entries, so that a change which the rules would not notice still shows. */
  digest: number;
}

export const replayDigest = (ended: Timeline, entries: Entry[]): number =>
  digest([ended.state, entries.map(({ timeMs, seat, commit }) => [timeMs, seat, commit])]);

/** A timeline with its place in a log of accepted entries. */
export interface Playhead {
  timeline: Timeline;
  played: number;
}

export function startPlayhead(rules: Rules, header: Header, secret: Uint8Array): Playhead {
  return { timeline: startTimeline(rules, header, saltsFrom(secret)), played: 0 };
}

/** Plays a log on to `toMs`. It throws if the rules refuse an entry, since then the log is not theirs. */
export function playTo(playhead: Playhead, entries: Entry[], toMs: number, out: BaseCue[] = []): void {
  for (
    let entry = entries[playhead.played];
    entry && entry.timeMs <= toMs;
    entry = entries[playhead.played]
  ) {
    const refusal = play(playhead.timeline, entry, out);
    if (refusal)
      throw new Error(`commit ${playhead.played + 1} at ${entry.timeMs} ms is refused (${refusal})`);
    playhead.played++;
  }
  advance(playhead.timeline, toMs, out);
}

/** Re-runs a replay, at most `strideMs` at a time, and says how it differs from what it claims. */
export function findMismatch(rules: Rules, replay: Replay, strideMs = Infinity): string | undefined {
  const { entries, result: claimed } = replay;
  const playhead = startPlayhead(rules, replay.header, replay.secret);
  try {
    for (let toMs = strideMs; toMs < claimed.durationMs; toMs += strideMs) playTo(playhead, entries, toMs);
    playTo(playhead, entries, claimed.durationMs);
  } catch (error) {
    return (error as Error).message;
  }
  const result = resultOf(playhead.timeline);
  if (!result) return `the run has not ended at ${claimed.durationMs} ms`;
  for (const key of ['scores', 'durationMs', 'ending', 'places', 'badges'] as const) {
    if (String(result[key]) !== String(claimed[key]))
      return `${key}: stored ${claimed[key]}, played ${result[key]}`;
  }
  return replayDigest(playhead.timeline, entries) === replay.digest ? undefined : 'the digest differs';
}
