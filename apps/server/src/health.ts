import type { Store } from './store/store.ts';

/** A write that is being tried again fails more often than this. */
const QUIET_MS = 3000;

/**
 * Which kinds of write are failing. One kind's success says nothing of another's, since a small write may fit
 * where a large one does not.
 */
export class Health {
  readonly #failures = new Map<string, { error: Error; atMs: number }>();
  readonly #now: () => number;
  #isProbing = false;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Why a write fails, or undefined while none does. */
  get fault(): string | undefined {
    return this.#failures.values().next().value?.error.message;
  }

  failed(kind: string, error: unknown): void {
    this.#failures.set(kind, { error: error as Error, atMs: this.#now() });
  }

  succeeded(kind: string): void {
    this.#failures.delete(kind);
  }

  /** The same writes, each telling how it went. */
  watch(writes: Store['write']): Store['write'] {
    return new Proxy(writes, {
      get:
        (_, kind: string) =>
        async (...values: unknown[]) => {
          try {
            const answer = await Reflect.get(writes, kind)(...values);
            this.succeeded(kind);
            return answer;
          } catch (error) {
            this.failed(kind, error);
            throw error;
          }
        },
    });
  }

  /** A balancer sends a failing server no requests, so a failed write that nobody repeats is cleared by a probe. */
  async recheck(probe: () => Promise<void>): Promise<void> {
    const quiet = [...this.#failures].filter(([, { atMs }]) => this.#now() - atMs >= QUIET_MS);
    if (quiet.length === 0 || this.#isProbing) return;
    this.#isProbing = true;
    try {
      await probe();
      for (const [kind, failure] of quiet) if (this.#failures.get(kind) === failure) this.succeeded(kind);
    } catch {
      // The fault is still there, and has been logged.
    } finally {
      this.#isProbing = false;
    }
  }
}
