import { mostSamplesBy } from '@hoofbeat/shared/engine/limits.ts';
import { type Entry, type Header, RESIGN, type Sample } from '@hoofbeat/shared/engine/log.ts';
import type { BaseCue, Refusal, Rules } from '@hoofbeat/shared/engine/rules.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import {
  advance,
  copyTimeline,
  play,
  startTimeline,
  type Timeline,
} from '@hoofbeat/shared/engine/timeline.ts';
import { byOpenOrder, type OpenEntry } from '@hoofbeat/shared/protocol/frames.ts';
import { type ClockNotes, type Opening, secretOf } from '../../store/journal-pages.ts';
import { EntryList } from './entry-list.ts';

export interface ClockRecord extends ClockNotes {
  pauses: number;
}

/** A place in a log. */
export interface Position {
  timeMs: number;
  entryCount: number;
  sampleCount: number;
}

/** A run as far as the journal has it. */
export interface Progress {
  timeline: Timeline;
  entryCount: number;
  sampleCount: number;
  /** For each seat, how many commits it has played, resignations aside. */
  commitCounts: number[];
  /** For each seat, the sequence number of its last commit. */
  settled: number[];
  record: ClockRecord;
  /** The journal's snapshot, if the run was played on from there, with the entries since. */
  snapshot?: { bytes: Uint8Array; timeMs: number; entries: Entry[] };
}

const NO_RECORD: ClockRecord = { pauses: 0 };

export function startProgress(rules: Rules, opening: Opening): Progress {
  const { header } = opening;
  return {
    timeline: startTimeline(rules, header, saltsFrom(secretOf(opening))),
    entryCount: 0,
    sampleCount: 0,
    commitCounts: Array(header.seats).fill(0),
    settled: Array(header.seats).fill(0),
    record: NO_RECORD,
  };
}

/** The recent end of a live run's log, and the state that the log gives. It knows no socket, clock or store. */
export class LiveLog {
  readonly header: Header;
  readonly timeline: Timeline;
  readonly commitCounts: number[];
  readonly settled: number[];
  /** For each seat, the sequence number of the last commit that arrived. */
  readonly received: number[];
  /** Commits for a time that the state has not reached. */
  readonly queue: OpenEntry[] = [];
  /** How many commits and cues it has played: a measure of what playing them again would cost. */
  work = 0;
  /** Where the entries and samples that it still holds begin. */
  #heldFrom: Position;
  readonly #entries = new EntryList();
  readonly #samples: Sample[] = [];

  constructor(header: Header, { timeline, entryCount, sampleCount, commitCounts, settled }: Progress) {
    this.header = header;
    this.timeline = timeline;
    this.commitCounts = commitCounts;
    this.settled = settled;
    this.received = [...settled];
    this.#heldFrom = { timeMs: timeline.state.timeMs, entryCount, sampleCount };
  }

  get timeMs(): number {
    return this.timeline.state.timeMs;
  }

  get entryCount(): number {
    return this.#heldFrom.entryCount + this.#entries.length;
  }

  get sampleCount(): number {
    return this.#heldFrom.sampleCount + this.#samples.length;
  }

  get heldFrom(): Position {
    return this.#heldFrom;
  }

  get hasEnded(): boolean {
    return this.timeline.rules.outcome(this.timeline.state) !== undefined;
  }

  /** The seat whose resignation is the last thing that happened. */
  get resignedLast(): number | undefined {
    const { last } = this.#entries;
    return last?.commit === RESIGN && last.timeMs === this.timeMs ? last.seat : undefined;
  }

  /** Rules refuse to resign only a seat that is out. */
  isIn(seat: number): boolean {
    if (this.hasEnded || this.header.seats === 1) return !this.hasEnded;
    const { rules, state } = copyTimeline(this.timeline);
    return rules.resign(state, seat, []) === undefined;
  }

  play(entry: OpenEntry): Refusal | undefined {
    const cues: BaseCue[] = [];
    const refusal = play(this.timeline, entry, cues);
    this.work += 1 + cues.length;
    if (refusal) return refusal;
    this.settled[entry.seat] = entry.sequence;
    this.#entries.push(entry);
    countCommit(this.commitCounts, entry);
    return undefined;
  }

  enqueue(entry: OpenEntry): void {
    this.queue.splice(this.queue.findLastIndex((other) => byOpenOrder(other, entry) < 0) + 1, 0, entry);
  }

  dropQueue(): void {
    this.queue.length = 0;
  }

  /** Plays the queue as far as `timeMs`. */
  playTo(timeMs: number, onRefusal?: (entry: OpenEntry, refusal: Refusal) => void): void {
    while (this.queue[0] && this.queue[0].timeMs <= timeMs) {
      const entry = this.queue.shift() as OpenEntry;
      const refusal = this.play(entry);
      // The other clients were told of it, and keep it open until it is settled.
      this.settled[entry.seat] = entry.sequence;
      if (refusal) onRefusal?.(entry, refusal);
    }
    const cues: BaseCue[] = [];
    advance(this.timeline, timeMs, cues);
    this.work += cues.length;
  }

  /** The earliest time at which a seat's next commit keeps the log in order. */
  firstOpenMs(seat: number): number {
    return this.queue.findLast((entry) => entry.seat === seat)?.timeMs ?? this.timeMs + 1;
  }

  /** The same for a commit that is played at once. Only an accepted one uses up its millisecond. */
  get firstFreeMs(): number {
    return this.#entries.last?.timeMs === this.timeMs ? this.timeMs + 1 : this.timeMs;
  }

  addSamples(samples: Sample[]): void {
    for (const [timeMs, track, value] of samples) {
      if (this.sampleCount >= mostSamplesBy(this.timeMs)) return;
      const earliestMs = this.#samples.at(-1)?.[0] ?? this.#heldFrom.timeMs;
      this.#samples.push([Math.min(this.timeMs, Math.max(earliestMs, timeMs)), track, value]);
    }
  }

  entriesFrom({ entryCount }: Position): OpenEntry[] {
    return this.#entries.from(entryCount - this.#heldFrom.entryCount);
  }

  samplesFrom({ sampleCount }: Position): Sample[] {
    return this.#samples.slice(sampleCount - this.#heldFrom.sampleCount);
  }

  /** Leaves what lies before a position to the journal alone. */
  forgetBefore(position: Position): void {
    this.#entries.dropFirst(position.entryCount - this.#heldFrom.entryCount);
    this.#samples.splice(0, position.sampleCount - this.#heldFrom.sampleCount);
    this.#heldFrom = position;
  }
}

export function countCommit(counts: number[], { seat, commit }: Entry): void {
  if (commit !== RESIGN) counts[seat] = (counts[seat] ?? 0) + 1;
}
