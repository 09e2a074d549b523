import type { Input, Source } from '@hoofbeat/kit/board/source.ts';
import { findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { resultOf, standsStill, type Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import { type LocalRun, localSource } from '../board/local-source.ts';
import { checkCommit, suggestFor } from '../site/checks.ts';
import { describeProblem } from '../site/problem.ts';

const COUNTDOWN_MS = 3000;

/** A run that is played in this browser alone, and so is never stored or ranked. */
export interface Practice extends Source {
  hasClock: boolean;
  paused: boolean;
  /** The time left to get ready, when the run is taken up in full flight. */
  countdownMs: number;
  result(): Result | undefined;
}

export function practise(
  game: Game,
  header: Header,
  timeline: Timeline,
  bots: LocalRun['bots'] = [],
): Practice {
  const source = localSource({ header, timeline, bots });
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
      const frame = source.next(runs ? elapsedMs : 0);
      return { ...frame, stop: this.paused ? 'paused' : resultOf(timeline) && 'ended' };
    },
  };
}

const check = (header: Header, commit: unknown): Promise<Refusal | null> =>
  checkCommit(header, commit).then(({ refusal }) => refusal, describeProblem);
