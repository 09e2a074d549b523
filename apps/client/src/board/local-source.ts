import type { Source } from '@hoofbeat/kit/board/source.ts';
import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { BaseCue, Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { advance, entryNow, play, type Timeline } from '@hoofbeat/shared/engine/timeline.ts';

export interface LocalRun {
  header: Header;
  timeline: Timeline;
  /** By seat. The first seat without a bot is played from this screen. */
  bots: (Bot | undefined)[];
}

/** Runs the rules in this browser alone, from wherever the timeline stands. */
export function localSource({ header, timeline, bots }: LocalRun): Source {
  const { rules } = timeline;
  const ownSeat = Array.from({ length: header.seats }, (_, seat) => bots[seat]).indexOf(undefined);
  const cues: BaseCue[] = [];
  let realMs = 0;
  /** Whole milliseconds, which pass also while the game's clock waits. */
  let botMs = 0;

  const commitAs = (seat: number, commit: unknown): Refusal | undefined =>
    play(timeline, entryNow(timeline, seat, commit), cues);

  /** Stops at every bot's look, so that the run is the same at any frame rate. */
  function playTo(toMs: number): void {
    while (botMs < toMs) {
      const untilLooksMs = bots.map((bot) => (bot ? bot.everyMs - (botMs % bot.everyMs) : Infinity));
      const strideMs = Math.min(toMs - botMs, ...untilLooksMs);
      advance(timeline, timeline.state.timeMs + strideMs, cues);
      botMs += strideMs;
      for (const [seat, bot] of bots.entries()) {
        if (!bot || botMs % bot.everyMs !== 0) continue;
        const commit = bot.decide(rules.scene(timeline.state), botMs);
        if (commit !== undefined) commitAs(seat, commit);
      }
    }
  }

  return {
    header,
    seat: ownSeat < 0 ? null : ownSeat,
    input: ownSeat < 0 ? undefined : { commit: async (commit) => commitAs(ownSeat, commit), sample() {} },
    scores: () => rules.scores(timeline.state),
    next(elapsedMs) {
      realMs += elapsedMs;
      playTo(Math.floor(realMs));
      const { state } = timeline;
      return {
        scene: rules.scene(state),
        timeMs: state.timeMs,
        elapsedMs,
        cues: cues.splice(0),
        jumped: false,
      };
    },
  };
}
