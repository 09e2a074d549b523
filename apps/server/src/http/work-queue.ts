import type { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 10;
/** libuv accepts one connection a turn, so turns are short while connections arrive. */
const ACCEPTING_TURN_MS = 1;

/** Comes after all the promise callbacks that a job has set off, so that their time counts as the job's. */
const afterCallbacks = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

/**
 * Requests and frames in their order, but only so many in one turn of the event loop. Node would take all that
 * have arrived, and seals and leases would wait for a crowd. Nothing runs before `start`.
 */
export class WorkQueue {
  #jobs: (() => void)[] = [];
  #taken = 0;
  #isStarted = false;
  #isWorking = false;
  #turnBeganAtMs: number | undefined;
  #turnMs = TURN_MS;
  #connections = 0;

  start(): void {
    this.#isStarted = true;
    void this.#work();
  }

  watchConnections(server: EventEmitter): void {
    server.on('connection', () => {
      this.#connections++;
      this.#turnMs = ACCEPTING_TURN_MS;
    });
  }

  /** Whether a job may be done on the spot, without being added. */
  get isFree(): boolean {
    if (!this.#isStarted || this.#jobs.length > 0) return false;
    if (!this.#isWorking) void this.#work();
    return this.#hasTime();
  }

  add(job: () => void): void {
    this.#jobs.push(job);
    if (this.#isStarted && !this.#isWorking) void this.#work();
  }

  wait(): Promise<void> {
    return new Promise((resolve) => this.add(resolve));
  }

  /** For long work outside the queue: gives the event loop a turn, and for a while more if connections wait. */
  async yield(): Promise<void> {
    const untilMs = performance.now() + TURN_MS;
    let seen: number;
    do {
      seen = this.#connections;
      await nextTurn();
    } while (this.#connections > seen && performance.now() < untilMs);
  }

  #hasTime(): boolean {
    const nowMs = performance.now();
    this.#turnBeganAtMs ??= nowMs;
    return nowMs - this.#turnBeganAtMs < this.#turnMs;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    do {
      await nextTurn();
      while (this.#taken < this.#jobs.length && this.#hasTime()) {
        this.#jobs[this.#taken++]?.();
        await afterCallbacks();
      }
      this.#jobs = this.#jobs.slice(this.#taken);
      this.#taken = 0;
      this.#turnBeganAtMs = undefined;
      this.#turnMs = TURN_MS;
    } while (this.#jobs.length > 0);
    this.#isWorking = false;
  }
}
