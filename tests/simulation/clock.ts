import { setImmediate as promisesSettled } from 'node:timers/promises';
import { below, seedRandom } from '@hoofbeat/shared/engine/random.ts';

/** Simulated time and chance. One seed decides everything that happens. */
export class Clock {
  nowMs = 0;
  readonly random;
  /** Latest first. Events at one time run in the order they were set. */
  readonly #events: { atMs: number; run: () => unknown }[] = [];

  constructor(seed: number) {
    this.random = seedRandom(seed);
  }

  readonly world = {
    now: () => this.nowMs,
    date: () => Date.UTC(2027, 0, 1, 12) + this.nowMs,
    yield: async () => {},
    randomBytes: (length: number) => Buffer.from(Array.from({ length }, () => below(this.random, 256))),
  };

  between(min: number, max: number) {
    return min + below(this.random, max - min + 1);
  }

  oneIn(count: number) {
    return below(this.random, count) === 0;
  }

  /** An event that returns a promise is finished, with all that it wakes, before time moves on. */
  at(atMs: number, run: () => unknown) {
    this.#events.splice(this.#events.findLastIndex((event) => event.atMs > atMs) + 1, 0, { atMs, run });
  }

  after(delayMs: number, run: () => unknown) {
    this.at(this.nowMs + delayMs, run);
  }

  /** Repeats until `run` returns false. */
  every(periodMs: number, run: () => unknown) {
    this.after(periodMs, () => {
      const outcome = run();
      if (outcome !== false) this.every(periodMs, run);
      return outcome;
    });
  }

  async pass(durationMs: number, isDone = () => false) {
    const endMs = this.nowMs + durationMs;
    await promisesSettled();
    while (!isDone()) {
      const event = this.#events.at(-1);
      if (!event || event.atMs > endMs) {
        this.nowMs = endMs;
        return;
      }
      this.#events.pop();
      this.nowMs = Math.max(this.nowMs, event.atMs);
      const outcome = event.run();
      if (outcome instanceof Promise) await outcome.then(() => promisesSettled());
    }
  }

  /** Lets a long time pass in which nothing runs. What was due in it happens at its end. */
  skip(durationMs: number) {
    this.nowMs += durationMs;
  }

  async until(isDone: () => unknown, what: string, limitMs = 120_000) {
    await this.pass(limitMs, () => Boolean(isDone()));
    if (!isDone()) throw new Error(`After ${limitMs} ms, still waiting for ${what}`);
  }
}
