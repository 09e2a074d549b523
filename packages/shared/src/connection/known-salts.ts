import { secondOf } from '../engine/log.ts';
import type { SaltAt } from '../engine/salts.ts';

/** The salts that a client has been dealt, by second. A rebuilt room may have dealt fewer than the client has used. */
export class KnownSalts {
  readonly at: SaltAt = (second) => this.#salts[second] as number;
  readonly #salts: number[] = [];
  #dealtSeconds = 0;

  /** The last game time whose salt the room knows that it has dealt. */
  get dealtMs(): number {
    return this.#dealtSeconds * 1000 - 1;
  }

  /** The last salt, if the room does not know that it has dealt it. */
  get proof(): [second: number, salt: number] | undefined {
    const second = this.#salts.length - 1;
    return second >= this.#dealtSeconds ? [second, this.at(second)] : undefined;
  }

  /** From the second after this time's. */
  after(timeMs: number): number[] {
    return this.#salts.slice(secondOf(timeMs) + 1);
  }

  /** Starts over with those from the second after this time's. */
  takeAfter(timeMs: number, salts: number[]): void {
    this.#dealtSeconds = secondOf(timeMs) + 1;
    this.take(salts);
  }

  take(salts: number[]): void {
    for (const salt of salts) this.#salts[this.#dealtSeconds++] = salt;
  }
}
