import { digest } from '../engine/digest.ts';
import type { BaseCue, BaseState, Refusal } from '../engine/rules.ts';
import { advance, copyTimeline, play, type Timeline } from '../engine/timeline.ts';
import { byOpenOrder, type OpenEntry, type Seal } from '../protocol/frames.ts';
import type { CueFilter } from './cue-filter.ts';

export interface PredictionEvents {
  /** What was shown turned out otherwise, through a refusal or a commit in its past. */
  corrected(): void;
  /** The state differs from the server's for no such reason. */
  desynced(): void;
}

/** The run as a client shows it: the last sealed state, with the open entries played on top. */
export class Prediction {
  shown: Timeline;
  readonly #sealed: Timeline;
  readonly #cues: CueFilter;
  readonly #events: PredictionEvents;
  #open: OpenEntry[];
  /** How many open entries `shown` has played. */
  #played = 0;
  #pastChanged = false;
  /** Seals wait here until `shown` reaches them, since a spectator trails the room. */
  readonly #seals: Seal[] = [];

  constructor(
    sealed: Timeline,
    open: OpenEntry[],
    timeMs: number,
    cues: CueFilter,
    events: PredictionEvents,
  ) {
    this.#sealed = sealed;
    this.#open = open.toSorted(byOpenOrder);
    this.#cues = cues;
    this.#events = events;
    this.shown = copyTimeline(sealed);
    cues.rewind(sealed.state.timeMs);
    cues.add(this.#playOn(timeMs));
  }

  copySealed(): BaseState {
    return copyTimeline(this.#sealed).state;
  }

  /** Plays the player's own commit now. */
  predict(entry: OpenEntry): Refusal | undefined {
    const cues: BaseCue[] = [];
    const refusal = play(this.shown, entry, cues);
    if (refusal) return refusal;
    this.#cues.add(cues);
    if (this.#insert(entry) !== this.#played++) this.#pastChanged = true;
    return undefined;
  }

  /** Takes the server's word for where a commit lies. */
  place(entry: OpenEntry): void {
    this.drop(entry.seat, entry.sequence);
    if (this.#insert(entry) < this.#played || entry.timeMs < this.shown.state.timeMs)
      this.#pastChanged = true;
  }

  drop(seat: number, sequence: number): void {
    const index = this.#open.findIndex((entry) => entry.seat === seat && entry.sequence === sequence);
    if (index < 0) return;
    this.#open.splice(index, 1);
    this.#pastChanged = true;
  }

  seal(seal: Seal): void {
    this.#seals.push(seal);
  }

  moveTo(timeMs: number): void {
    if (this.#pastChanged) this.#rerun();
    this.#cues.add(this.#playOn(timeMs));
    while (this.#seals[0] && this.#seals[0].timeMs <= timeMs) this.#settle(this.#seals.shift() as Seal);
  }

  #insert(entry: OpenEntry): number {
    const index = this.#open.findLastIndex((other) => byOpenOrder(other, entry) < 0) + 1;
    this.#open.splice(index, 0, entry);
    return index;
  }

  #playOn(timeMs: number): BaseCue[] {
    const cues: BaseCue[] = [];
    for (
      let entry = this.#open[this.#played];
      entry && entry.timeMs <= timeMs;
      entry = this.#open[++this.#played]
    ) {
      // What the rules refuse here they refuse on the server too.
      play(this.shown, entry, cues);
    }
    advance(this.shown, timeMs, cues);
    return cues;
  }

  #settle({ timeMs, digest: expected, settled }: Seal): void {
    const isSettled = ({ seat, sequence }: OpenEntry): boolean => sequence <= (settled[seat] ?? 0);
    const cues: BaseCue[] = [];
    for (const entry of this.#open.filter(isSettled)) play(this.#sealed, entry, cues);
    advance(this.#sealed, timeMs, cues);
    this.#open = this.#open.filter((entry) => !isSettled(entry));
    this.#cues.seal(timeMs, cues);
    // A commit that missed its seal is late, and the server is about to move it.
    if (this.#open.some((entry) => entry.timeMs < timeMs)) this.#pastChanged = true;
    if (digest(this.#sealed.state) !== expected) this.#events.desynced();
    this.#rerun();
  }

  #rerun(): void {
    const before = this.shown.state;
    this.shown = copyTimeline(this.#sealed);
    this.#played = 0;
    this.#cues.rewind();
    this.#cues.add(this.#playOn(before.timeMs));
    const event = this.#pastChanged ? 'corrected' : 'desynced';
    this.#pastChanged = false;
    if (digest(this.shown.state) !== digest(before)) this.#events[event]();
  }
}
