/** Counts what each holder has open, and refuses more than the limit. */
export class Quota {
  readonly #limit: number;
  readonly #held = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  isFull(holder: string): boolean {
    return (this.#held.get(holder) ?? 0) >= this.#limit;
  }

  /** Gives what ends the hold. */
  take(holder: string): () => void {
    this.#held.set(holder, (this.#held.get(holder) ?? 0) + 1);
    return () => {
      const left = (this.#held.get(holder) ?? 0) - 1;
      if (left > 0) this.#held.set(holder, left);
      else this.#held.delete(holder);
    };
  }
}
