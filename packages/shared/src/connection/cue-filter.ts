import { digest } from '../engine/digest.ts';
import type { BaseCue } from '../engine/rules.ts';

/** A hidden tab takes no cues, and would not want the old ones when it is back. */
const MAX_FRESH_CUES = 2000;
/** How far a correction may shift a cue, for it still to be the same cue. */
const MAX_SHIFT_MS = 2000;

interface Given {
  key: number;
  atMs: number;
}

/** Lets each cue through once, however often its moment is run again. */
export class CueFilter {
  #fresh: BaseCue[] = [];
  /** What the shown state has given since the last seal. */
  #unsealed: Given[] = [];
  /** What was given before a rewind, and has not come again yet. */
  #expected: Given[] = [];

  add(cues: BaseCue[]): void {
    for (const cue of cues) {
      const given = { key: digest({ ...cue, atMs: 0 }), atMs: cue.atMs };
      const index = this.#expected.findIndex(({ key }) => key === given.key);
      if (index < 0) this.#fresh.push(cue);
      else this.#expected.splice(index, 1);
      this.#unsealed.push(given);
    }
    if (this.#fresh.length > MAX_FRESH_CUES) this.#fresh = [];
  }

  /** The run is about to be played again from its last seal, or from a snapshot at `snapshotMs`. */
  rewind(snapshotMs = 0): void {
    this.#expected = [...this.#expected, ...this.#unsealed.splice(0)].filter(
      ({ atMs }) => atMs >= snapshotMs,
    );
  }

  /** `cues` are those of the stretch that was sealed. */
  seal(timeMs: number, cues: BaseCue[]): void {
    this.rewind();
    this.add(cues);
    this.#unsealed = [];
    this.rewind(timeMs - MAX_SHIFT_MS);
  }

  take(): BaseCue[] {
    return this.#fresh.splice(0);
  }
}
