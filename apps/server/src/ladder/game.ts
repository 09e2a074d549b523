import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import type { Check } from '@hoofbeat/shared/engine/host.ts';
import { MAX_ENTRIES } from '@hoofbeat/shared/engine/limits.ts';
import { type Entry, RESIGN } from '@hoofbeat/shared/engine/log.ts';
import { MAX_IDLE_LOOKS, type OfflineRun } from '@hoofbeat/shared/engine/offline.ts';
import { type Replay, replayDigest } from '@hoofbeat/shared/engine/replay.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import {
  advance,
  entryNow,
  play,
  resultOf,
  startTimeline,
  type Timeline,
  waits,
} from '@hoofbeat/shared/engine/timeline.ts';
import type { HostedGame } from '../games/hosted.ts';
import { ASK_EVERY_MS, Asker } from '../programs/asker.ts';

/** Who plays a seat: a built-in bot, a program, or nobody, which resigns. */
export type Contestant = Bot | Asker | undefined;

export interface PlayedGame {
  replay: Replay;
  /** Whether all who still played resigned at a limit of the run's length. */
  isCutShort: boolean;
}

/** Plays a run with no server. The clock waits for each answer, and the programs are ended with the run. */
export async function playGame(
  hosted: HostedGame,
  { header, secret }: OfflineRun,
  contestants: Contestant[],
  resignAtMs: number,
): Promise<PlayedGame> {
  const timeline = startTimeline(hosted.game.rules, header, saltsFrom(secret));
  const { rules, state } = timeline;
  const askers = contestants.filter((contestant) => contestant instanceof Asker);
  const entries: Entry[] = [];
  const looksAtMs = contestants.map(() => 0);
  try {
    const check = askers.length > 0 ? await hosted.loadCheck?.(header) : undefined;
    await Promise.all(
      askers.map((asker) => asker.start(header, contestants.indexOf(asker), rules.scene(state))),
    );
    // A bot's own time passes also while the game's clock waits for it.
    for (let botMs = 0, idleLooks = 0; ; ) {
      const isCutShort =
        state.timeMs >= resignAtMs || entries.length >= MAX_ENTRIES || idleLooks > MAX_IDLE_LOOKS;
      const [fromMs, scene] = [state.timeMs, rules.scene(state)];
      const decided = contestants.map((contestant, seat) => {
        if (isCutShort) return RESIGN;
        if (botMs < (looksAtMs[seat] as number)) return undefined;
        looksAtMs[seat] = botMs + everyMsOf(contestant);
        return decide(contestant, timeline, scene, botMs);
      });
      const commits = decided.some((commit) => commit instanceof Promise)
        ? await Promise.all(decided)
        : decided;
      for (const [seat, commit] of commits.entries())
        if (commit !== undefined)
          enter(timeline, entries, entryNow(timeline, seat, commit), contestants[seat], check);
      idleLooks = waits(timeline) && state.timeMs === fromMs ? idleLooks + 1 : 0;
      const passedMs = Math.max(1, Math.min(...looksAtMs) - botMs);
      botMs += passedMs;
      advance(timeline, state.timeMs + passedMs);
      const result = resultOf(timeline);
      if (!result) continue;
      const digest = replayDigest(header, timeline, entries);
      return { replay: { header, secret, entries, samples: [], result, digest }, isCutShort };
    }
  } finally {
    await Promise.all(askers.map((asker) => asker.end(timeline)));
  }
}

const everyMsOf = (contestant: Contestant): number =>
  !contestant || contestant instanceof Asker ? ASK_EVERY_MS : contestant.everyMs;

/** A commit or undefined, which a program promises. */
function decide(contestant: Contestant, timeline: Timeline, scene: unknown, botMs: number): unknown {
  if (!(contestant instanceof Asker)) return contestant ? contestant.decide(scene, botMs) : RESIGN;
  if (contestant.failure) return RESIGN;
  if (!contestant.isDue(timeline, scene, botMs)) return undefined;
  return contestant.ask(timeline, scene, botMs).then((commit) => (contestant.failure ? RESIGN : commit));
}

/** As on a server, a program's commit must pass the game's check first. */
function enter(
  timeline: Timeline,
  entries: Entry[],
  entry: Entry,
  by: Contestant,
  check: Check | undefined,
): void {
  const asker = by instanceof Asker && entry.commit !== RESIGN ? by : undefined;
  const refusal = (asker && check?.(entry.commit)) ?? play(timeline, entry);
  if (refusal) asker?.refused(refusal, entry.commit);
  else entries.push(entry);
}
