import type { Sample } from '../engine/log.ts';
import { resultOf, standsStill, type Timeline } from '../engine/timeline.ts';
import { MAX_SAMPLES_PER_FRAME, type PauseCause, Up, type UpFrame } from '../protocol/frames.ts';
import { BATCH_EVERY_MS, HEARTBEAT_MS } from '../protocol/timing.ts';
import type { Batcher } from './batcher.ts';
import type { Link } from './link.ts';

/** A lone player's clock, which their room follows: whether it runs, and the claims of how far it has got. */
export class OwnClock {
  /** Why it last stopped. */
  pauseCause: PauseCause = 'player';
  /** Whether claims may wait for each other, since nobody else does. */
  batches = false;
  readonly #link: Link;
  readonly #batcher: Batcher;
  readonly #now: () => number;
  /** It restarts on the server's word, which brings new salts. */
  #state: 'running' | 'paused' | 'resuming' = 'running';
  #claimedMs = 0;
  /** When a claim last left. */
  #sentAtMs = 0;
  /** They travel with the next claim. */
  #samples: Sample[] = [];

  constructor(link: Link, batcher: Batcher, now: () => number) {
    this.#link = link;
    this.#batcher = batcher;
    this.#now = now;
  }

  get isRunning(): boolean {
    return this.#state === 'running';
  }

  /** Call it whenever `shown` has moved on. `dealtMs` is as far as the salts go. */
  follow(shown: Timeline, dealtMs: number): void {
    const { timeMs } = shown.state;
    const standing = standsStill(shown);
    if (timeMs === dealtMs && this.isRunning) this.pause(shown, 'connection');
    if (standing && !resultOf(shown)) this.resume();
    const { holds } = this.#batcher;
    const isDue = this.#now() - this.#sentAtMs >= (this.batches ? BATCH_EVERY_MS : HEARTBEAT_MS);
    const isUrgent = standing || (holds && !this.batches);
    const hasNews = holds || timeMs > this.#claimedMs;
    if (hasNews ? isUrgent || isDue : isDue && this.#samples.length > 0) this.#reach(timeMs);
  }

  /** There is nothing to hide while the game waits, so that is never a pause. */
  pause(shown: Timeline, cause: PauseCause): void {
    if (this.#state === 'resuming' || (this.isRunning && !standsStill(shown))) this.#stop(shown, cause);
  }

  /** The server's order to stop. One that crosses a `resume` was for the stop before. */
  halt(shown: Timeline): void {
    if (this.isRunning) this.#stop(shown, 'connection');
  }

  resume(): void {
    if (this.#state !== 'paused' || !this.#link.online) return;
    this.#state = 'resuming';
    this.#batcher.send([Up.resume]);
  }

  /** The server's answer to `resume`. */
  go(): void {
    if (this.#state === 'resuming') this.#state = 'running';
  }

  /** A player who has just arrived finds the run paused. One who played on through a drop goes on playing. */
  rejoin(
    shown: Timeline,
    welcome: { isFirst: boolean; wasRebuilt: boolean; pausedBy: PauseCause | null },
  ): void {
    const { isFirst, wasRebuilt, pausedBy } = welcome;
    if (this.isRunning && !isFirst && (wasRebuilt || !pausedBy)) {
      this.#reach(shown.state.timeMs);
      if (pausedBy) this.#batcher.send([Up.resume]);
    } else if (pausedBy || !this.isRunning) {
      this.#stop(shown, pausedBy ?? this.pauseCause);
    } else if (standsStill(shown)) {
      this.#reach(shown.state.timeMs);
    } else {
      this.#stop(shown, 'player');
    }
  }

  /** It replaces one of the same time and track. */
  sample(sample: Sample): void {
    const others = this.#samples.filter(([timeMs, track]) => timeMs !== sample[0] || track !== sample[1]);
    this.#samples = [...others.slice(1 - MAX_SAMPLES_PER_FRAME), sample];
  }

  /** Notes that a frame claims this time, and gives the samples for its end. */
  claim(timeMs: number, isHeld = false): [] | [Sample[]] {
    this.#claimedMs = timeMs;
    if (!isHeld) this.#sentAtMs = this.#now();
    return this.#link.online && this.#samples.length > 0 ? [this.#samples.splice(0)] : [];
  }

  /** Stops whatever the game is doing, and tells the room where. */
  #stop(shown: Timeline, cause: PauseCause): void {
    this.#state = 'paused';
    this.pauseCause = cause;
    this.#batcher.send([Up.pause, shown.state.timeMs, cause]);
  }

  #reach(timeMs: number): void {
    const frame: UpFrame = [Up.reach, timeMs, ...this.claim(timeMs)];
    if (this.batches) this.#batcher.sendAsBatch(frame);
    else this.#batcher.send(frame);
  }
}
