import { digest } from './digest.ts';
import { findMode, type Game } from './game.ts';
import { handicapOptions } from './handicap.ts';
import { MAX_RUN_MS } from './limits.ts';
import { type Entry, type Header, RESIGN, type Result, type Sample } from './log.ts';
import { optionsOf } from './options.ts';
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
  /** Covers the header, the entries and the last state, so that a change which the rules would not notice still shows. */
  digest: number;
}

export function replayDigest(header: Header, ended: Pick<Timeline, 'state'>, entries: Entry[]): number {
  const { id, game, version, mode, seats, options, day, dealSeed, luckSeed, draws } = header;
  const log = entries.map(({ timeMs, seat, commit }) => [timeMs, seat, commit]);
  const parts = [id, game, version, mode, seats, options, day, dealSeed, luckSeed, log, ended.state];
  return digest(draws ? [...parts, draws] : parts);
}

/** A timeline with its place in a log of accepted entries. */
export interface Playhead {
  timeline: Timeline;
  played: number;
}

export function startPlayhead(rules: Rules, header: Header, secret: Uint8Array): Playhead {
  return { timeline: startTimeline(rules, header, saltsFrom(secret)), played: 0 };
}

/** Plays a log on to `toMs`. It throws if the rules refuse an entry, since then the log is not theirs. */
export function playTo(playhead: Playhead, entries: Entry[], toMs: number, out?: BaseCue[]): void {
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
  let playhead: Playhead;
  try {
    playhead = startPlayhead(rules, replay.header, replay.secret);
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
  if (playhead.played < entries.length) return `commit ${playhead.played + 1} comes after the end`;
  return replayDigest(replay.header, playhead.timeline, entries) === replay.digest
    ? undefined
    : 'the digest differs';
}

/** Says what a header from outside asks for that no room of its game could have. */
export function findUndeclared(game: Game, header: Header): string | undefined {
  const mode = findMode(game, header.mode);
  if (!mode) return `${game.name} has no mode "${header.mode}"`;
  if (header.seats < mode.seats.min || header.seats > mode.seats.max)
    return `this mode cannot have ${header.seats} seats`;
  if (Boolean(mode.daily) !== (header.day !== null)) return 'a daily has a day, and no other mode has one';
  const options = optionsOf(game, header.mode);
  const declared = new Map(Object.entries({ ...options, ...game.rematchOptions, ...handicapOptions(mode) }));
  for (const [name, value] of Object.entries(header.options)) {
    const values = declared.get(name);
    if (!values) return `${game.name} has no option "${name}"`;
    if (!values.includes(value)) return `the option "${name}" has no value "${value}"`;
  }
  const missing = Object.keys(options).find((name) => !(name in header.options));
  return missing && `the option "${missing}" is missing`;
}

/** Like `findMismatch`, for a replay from outside: first it must be of a shape that the rules can take. */
export function findFault(game: Game, replay: Replay): string | undefined {
  const { header, entries, result } = replay;
  const undeclared = findUndeclared(game, header);
  if (undeclared) return undeclared;
  if (result.durationMs > 2 * MAX_RUN_MS) return 'it is longer than a run can be';
  const malformed = entries.findIndex(
    ({ seat, commit }) =>
      seat >= header.seats || (commit !== RESIGN && !game.commit.safeParse(commit).success),
  );
  return malformed < 0 ? findMismatch(game.rules, replay) : `commit ${malformed + 1} is malformed`;
}
