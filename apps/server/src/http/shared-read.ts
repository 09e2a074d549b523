/** However often it is asked for, followers hear no more often than this. */
const LEAST_GAP_MS = 100;

export interface Follower<Shared> {
  hear(shared: Shared): void;
  fail(error: unknown): void;
}

/** One read on behalf of all who ask at about the same time, and again and again while anybody follows it. */
export class SharedRead<Shared> {
  readonly #read: () => Promise<Shared>;
  readonly #everyMs: number;
  readonly #followers = new Set<Follower<Shared>>();
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<Shared> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #toldAtMs = -Infinity;
  #isStale = false;

  constructor(read: () => Promise<Shared>, everyMs: number) {
    this.#read = read;
    this.#everyMs = everyMs;
  }

  /** From a read that begins after this call, so that whoever has just written sees it. */
  fresh(): Promise<Shared> {
    if (!this.#next) {
      this.#next = this.#running.then(() => {
        this.#next = undefined;
        return this.#read();
      });
      this.#running = this.#next.catch(() => {});
    }
    return this.#next;
  }

  /** Gives what ends it. */
  follow(follower: Follower<Shared>): () => void {
    this.#followers.add(follower);
    this.fresh().then(follower.hear, follower.fail);
    if (!this.#timer) this.#tellIn(this.#everyMs);
    return () => this.#followers.delete(follower);
  }

  refresh(): void {
    if (!this.#timer || this.#isStale) return;
    this.#isStale = true;
    this.#tellIn(this.#toldAtMs + LEAST_GAP_MS - performance.now());
  }

  #tellIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tell(), Math.max(0, delayMs)).unref();
  }

  async #tell(): Promise<void> {
    const timer = this.#timer;
    this.#isStale = false;
    this.#toldAtMs = performance.now();
    if (this.#followers.size === 0) {
      this.#timer = undefined;
      return;
    }
    try {
      const shared = await this.fresh();
      for (const { hear } of this.#followers) hear(shared);
    } catch (error) {
      for (const { fail } of this.#followers) fail(error);
    }
    if (timer === this.#timer) this.#tellIn(this.#everyMs);
  }
}
