import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { secondOf } from '@hoofbeat/shared/engine/log.ts';
import { type SaltAt, saltsFrom } from '@hoofbeat/shared/engine/salts.ts';

/** Keeps count of the salts that a room has given away. */
export class SaltDealer {
  readonly #saltAt: SaltAt;
  #dealtSeconds: number;

  constructor(secret: Uint8Array, dealtMs: number) {
    // Not the log's, which remembers one hash and is seconds behind.
    this.#saltAt = saltsFrom(secret);
    this.#dealtSeconds = secondOf(dealtMs) + 1;
  }

  /** The last game time whose salt is dealt. */
  get dealtMs(): number {
    return this.#dealtSeconds * 1000 - 1;
  }

  isSaltOf(second: number, salt: number): boolean {
    return second <= secondOf(MAX_RUN_MS) && this.#saltAt(second) === salt;
  }

  /** Deals as far as `timeMs`, onto the end of the frame that will carry the new salts. */
  deal<Frame extends unknown[]>(timeMs: number, frame: Frame): Frame {
    while (this.#dealtSeconds <= secondOf(timeMs)) frame.push(this.#saltAt(this.#dealtSeconds++));
    return frame;
  }

  /** All that are dealt, from the second after this time's. */
  after(timeMs: number): number[] {
    const first = secondOf(timeMs) + 1;
    return Array.from({ length: this.#dealtSeconds - first }, (_, index) => this.#saltAt(first + index));
  }
}
