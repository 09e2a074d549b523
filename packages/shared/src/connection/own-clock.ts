import type { Sample } from '../engine/log.ts';
import { resultOf, standsStill, type Timeline } from '../engine/timeline.ts';
import { MAX_SAMPLES_PER_FRAME, type PauseCause, Up } from '../protocol/frames.ts';
import { HEARTBEAT_MS } from '../protocol/timing.ts';
import type { Link } from './link.ts';

/** A lone player's clock, which their room follows: whether it runs, and the claims of how far it has got. */
export class OwnClock {
  /** Why it last stopped. */
  pauseCause: PauseCause = 'player';
  readonly #link: Link;
  readonly #now: () => number;
  /** It restarts on the server's word, which brings new salts. */
  #state: 'running' | 'paused' | 'resuming' = 'running';
  #claimed = { timeMs: 0, atMs: 0 };
  /** They travel with the next claim. */
  #samples: Sample[] = [];

  constructor(link: Link, now: () => number) {
    this.#link = link;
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
    const hasNews = timeMs > this.#claimed.timeMs;
    const isDue = this.#now() - this.#claimed.atMs >= HEARTBEAT_MS;
    if (hasNews ? standing || isDue : isDue && this.#samples.length > 0) this.#reach(timeMs);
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
    this.#link.send([Up.resume]);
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
      if (pausedBy) this.#link.send([Up.resume]);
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
  claim(timeMs: number): [] | [Sample[]] {
    this.#claimed = { timeMs, atMs: this.#now() };
    return this.#link.online && this.#samples.length > 0 ? [this.#samples.splice(0)] : [];
  }

  /** Stops whatever the game is doing, and tells the room where. */
  #stop(shown: Timeline, cause: PauseCause): void {
    this.#state = 'paused';
    this.pauseCause = cause;
    this.#link.send([Up.pause, shown.state.timeMs, cause]);
  }

  #reach(timeMs: number): void {
    this.#link.send([Up.reach, timeMs, ...this.claim(timeMs)]);
  }
}
