import type { Entry } from '@hoofbeat/shared/engine/log.ts';
import { playTo } from '@hoofbeat/shared/engine/replay.ts';
import type { Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import type { World } from '../../world.ts';

const SLICE_MS = 8;
/** One step plays at most this much game time, and this many entries. */
const STEP = { ms: 5000, entries: 500 };

/** Runs long work on the rooms' thread in slices, all of it together, with a turn of the event loop between them. */
export class TimeSlicer {
  readonly #world: World;
  #untilMs = -Infinity;
  #nextSlice: Promise<void> | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  /** Await it before each short step. */
  async turn(): Promise<void> {
    while (this.#world.now() >= this.#untilMs) {
      this.#nextSlice ??= this.#world.yield().then(() => {
        this.#nextSlice = undefined;
        this.#untilMs = this.#world.now() + SLICE_MS;
      });
      await this.#nextSlice;
    }
  }

  /** Plays entries that follow a timeline's state, and on to `toMs`. Throws if they do not lead there. */
  async play(timeline: Timeline, entries: Entry[], toMs: number): Promise<void> {
    const { state } = timeline;
    for (let played = 0; played < entries.length || state.timeMs < toMs; ) {
      await this.turn();
      const step = entries.slice(played, played + STEP.entries);
      const fromMs = state.timeMs;
      const playhead = { timeline, played: 0 };
      playTo(
        playhead,
        step,
        Math.min(toMs, fromMs + STEP.ms, entries[played + STEP.entries]?.timeMs ?? toMs),
      );
      if (playhead.played === 0 && state.timeMs === fromMs)
        throw new Error(`its log stops at ${fromMs} ms, short of ${toMs} ms`);
      played += playhead.played;
    }
  }
}
