import { LRUCache } from 'lru-cache';

const MOST_HOLDERS = 100_000;

/** An amount that each holder may use, and that fills up again at a steady rate. */
export class Ration {
  readonly #amount: number;
  readonly #refillMs: number;
  readonly #now: () => number;
  /** When each holder's ration will be whole again. */
  readonly #wholeAtMs = new LRUCache<string, number>({ maxSize: MOST_HOLDERS, sizeCalculation: () => 1 });

  constructor(amount: number, refillMs: number, now: () => number) {
    this.#amount = amount;
    this.#refillMs = refillMs;
    this.#now = now;
  }

  isUsedUp(holder: string): boolean {
    return (this.#wholeAtMs.get(holder) ?? -Infinity) - this.#now() >= this.#refillMs;
  }

  use(holder: string, amount: number): void {
    const fromMs = Math.max(this.#now(), this.#wholeAtMs.get(holder) ?? -Infinity);
    this.#wholeAtMs.set(holder, fromMs + (amount / this.#amount) * this.#refillMs);
  }
}
