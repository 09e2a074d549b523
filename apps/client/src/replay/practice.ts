import type { Input, Source } from '@hoofbeat/kit/board/source.ts';
import { findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import { type Measure, MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { SECRET_BYTES, saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import {
  advance,
  measureIn,
  resultOf,
  standsStill,
  startTimeline,
  type Timeline,
} from '@hoofbeat/shared/engine/timeline.ts';
import { localSource } from '../board/local-source.ts';
import { checkCommit, suggestFor } from '../site/checks.ts';
import { describeProblem } from '../site/problem.ts';

const COUNTDOWN_MS = 3000;
/** A take-over begins at least this long before the end, where something can still be done. */
const LAST_CHANCE_MS = 3000;

/** A run that is played in this browser alone, and so is never stored or ranked. */
export interface Practice extends Source {
  hasClock: boolean;
  paused: boolean;
  /** The time left to get ready, when the run is taken up in full flight. */
  countdownMs: number;
  result(): Result | undefined;
}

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

function practise(game: Game, header: Header, timeline: Timeline): Practice {
  const source = localSource({ header, timeline, bots: [] });
  const input = source.input as Input;
  const hasClock = findMode(game, header.mode)?.realTime === true;
  return {
    ...source,
    hasClock,
    paused: false,
    countdownMs: hasClock && !standsStill(timeline) ? COUNTDOWN_MS : 0,
    result: () => resultOf(timeline),
    input: {
      ...input,
      suggest: (commit) => suggestFor(header, commit),
      async commit(commit) {
        // Today's controls may have commits that frozen rules never knew.
        if (!game.commit.safeParse(commit).success) return 'malformed-commit';
        return (game.serverCheck && (await check(header, commit))) || input.commit(commit);
      },
    },
    next(elapsedMs) {
      const runs = !this.paused && this.countdownMs === 0;
      if (!this.paused) this.countdownMs = Math.max(0, this.countdownMs - elapsedMs);
      return source.next(runs ? elapsedMs : 0);
    },
  };
}

const check = (header: Header, commit: unknown): Promise<Refusal | null> =>
  checkCommit(header, commit).then(({ refusal }) => refusal, describeProblem);
