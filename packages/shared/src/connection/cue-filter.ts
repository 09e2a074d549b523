import { digest } from '../engine/digest.ts';
import type { BaseCue } from '../engine/rules.ts';

/** A hidden tab takes no cues, and would not want the old ones when it is back. */
const MAX_FRESH_CUES = 2000;

// A correction may shift a cue a little in time; it is still the same cue.
const keyOf = (cue: BaseCue): number => digest({ ...cue, atMs: 0 });

/** Lets each cue through once, however often its moment is run again. */
export class CueFilter {
  #fresh: BaseCue[] = [];
  /** What was let through since the last seal, which a re-run would give again. */
  #unsealed: { key: number; atMs: number }[] = [];

  add(cues: BaseCue[]): void {
    for (const cue of cues) {
      this.#unsealed.push({ key: keyOf(cue), atMs: cue.atMs });
      this.#fresh.push(cue);
    }
    if (this.#fresh.length > MAX_FRESH_CUES) this.#fresh = [];
  }

  addRerun(cues: BaseCue[]): void {
    const unmatched = this.#unsealed.map(({ key }) => key);
    this.add(cues.filter((cue) => !takeOut(unmatched, unmatched.indexOf(keyOf(cue)))));
  }

  /** `cues` are those of the stretch that was sealed. */
  seal(timeMs: number, cues: BaseCue[]): void {
    this.addRerun(cues);
    for (const key of cues.map(keyOf)) {
      takeOut(
        this.#unsealed,
        this.#unsealed.findIndex((unsealed) => unsealed.key === key),
      );
    }
    this.#unsealed = this.#unsealed.filter(({ atMs }) => atMs >= timeMs);
  }

  take(): BaseCue[] {
    return this.#fresh.splice(0);
  }
}

const takeOut = (list: unknown[], index: number): boolean => index >= 0 && list.splice(index, 1).length > 0;
