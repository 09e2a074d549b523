import type { FastifyRateLimitStore } from '@fastify/rate-limit';
import { LRUCache } from 'lru-cache';

const MOST_ADDRESSES = 10_000;

/** The rate limit's counts, on a steady clock. The plugin's own store follows the system's, which can step back. */
export class RequestCounts implements FastifyRateLimitStore {
  readonly #windows = new LRUCache<string, { count: number; endsMs: number }>({ max: MOST_ADDRESSES });

  incr(key: string, answer: Parameters<FastifyRateLimitStore['incr']>[1], windowMs: number): void {
    const nowMs = Math.floor(performance.now());
    const last = this.#windows.get(key);
    const window = last && last.endsMs > nowMs ? last : { count: 0, endsMs: nowMs + windowMs };
    this.#windows.set(key, window);
    answer(null, { current: ++window.count, ttl: window.endsMs - nowMs });
  }

  /** A route with a limit of its own counts apart. */
  child(): RequestCounts {
    return new RequestCounts();
  }
}
