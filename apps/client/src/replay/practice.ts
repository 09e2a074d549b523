import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { type Measure, MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { SECRET_BYTES, saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { advance, measureIn, startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { type Practice, practise } from '../practice/practice.ts';

/** A take-over begins at least this long before the end, where something can still be done. */
const LAST_CHANCE_MS = 3000;

/** Where a take-over that is asked for at `atMs` begins. */
export const takeOverStart = ({ result }: Replay, { untimed }: Measure, atMs: number): number =>
  Math.max(0, Math.min(atMs, result.durationMs - (untimed ? MOVE_MS : LAST_CHANCE_MS)));

/** The run as it was at a moment, before the commits of that moment, or after that move. Its luck to come is the same too. */
export function takeOver(game: Game, { header, secret, entries }: Replay, fromMs: number): Practice {
  const playhead = startPlayhead(game.rules, header, secret);
  playTo(playhead, entries, measureIn(playhead.timeline).untimed ? fromMs : fromMs - 1);
  advance(playhead.timeline, fromMs);
  return practise(game, header, playhead.timeline);
}

/** A daily from its start: that day's deal, and luck of its own as in a room. */
export function redeal(game: Game, dealt: Header): Practice {
  const saltAt = saltsFrom(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));
  const header = { ...dealt, luckSeed: saltAt(0) };
  return practise(game, header, startTimeline(game.rules, header, saltAt));
}
