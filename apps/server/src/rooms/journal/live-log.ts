import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { mostSamplesBy } from '@hoofbeat/shared/engine/limits.ts';
import type { Entry, Header, Sample } from '@hoofbeat/shared/engine/log.ts';
import {
  type Playhead,
  playTo,
  type Replay,
  replayDigest,
  startPlayhead,
} from '@hoofbeat/shared/engine/replay.ts';
import type { BaseState, Refusal, Rules } from '@hoofbeat/shared/engine/rules.ts';
import { advance, play, resultOf, type Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import { byOpenOrder, type OpenEntry, type Seal } from '@hoofbeat/shared/protocol/frames.ts';
import type { Page, Progress } from '../../store/journal-pages.ts';

/** A seal that waits for its page to be stored. */
export interface Cut extends Seal {
  entryCount: number;
  sampleCount: number;
}

/** The log of a live run, and the state that it gives. It knows no socket and no clock. */
export class LiveLog {
  readonly header: Header;
  readonly timeline: Timeline;
  /** For each seat, the sequence number of the last commit that arrived. */
  readonly received: number[];
  readonly #secret: Uint8Array;
  readonly #settled: number[];
  readonly #entries: Entry[];
  readonly #samples: Sample[];
  /** Commits for a time that the state has not reached. */
  readonly #queue: OpenEntry[] = [];
  readonly #sealed: Omit<Cut, 'digest' | 'settled'>;
  /** Few rooms are ever asked for their sealed state, so it is played up on demand rather than copied at each seal. */
  #trailing: Playhead | undefined;

  constructor(
    rules: Rules,
    header: Header,
    secret: Uint8Array,
    { timeMs, settled, entries, samples }: Progress,
  ) {
    const playhead = startPlayhead(rules, header, secret);
    playTo(playhead, entries, timeMs);
    this.header = header;
    this.timeline = playhead.timeline;
    this.#secret = secret;
    this.#settled = Array.from({ length: header.seats }, (_, seat) => settled[seat] ?? 0);
    this.received = [...this.#settled];
    this.#entries = entries;
    this.#samples = samples;
    this.#sealed = { timeMs, entryCount: entries.length, sampleCount: samples.length };
  }

  get timeMs(): number {
    return this.timeline.state.timeMs;
  }

  get entryCount(): number {
    return this.#entries.length;
  }

  get hasEnded(): boolean {
    return this.timeline.rules.outcome(this.timeline.state) !== undefined;
  }

  get hasNews(): boolean {
    const { timeMs, entryCount } = this.#sealed;
    return this.timeMs > timeMs || this.#entries.length > entryCount;
  }

  play(entry: OpenEntry): Refusal | undefined {
    const refusal = play(this.timeline, entry);
    this.#settled[entry.seat] = entry.sequence;
    if (!refusal) this.#entries.push(entry);
    return refusal;
  }

  enqueue(entry: OpenEntry): void {
    this.#queue.splice(this.#queue.findLastIndex((other) => byOpenOrder(other, entry) < 0) + 1, 0, entry);
  }

  /** Plays the queue as far as `timeMs`. */
  playTo(timeMs: number, onRefusal?: (entry: OpenEntry, refusal: Refusal) => void): void {
    while (this.#queue[0] && this.#queue[0].timeMs <= timeMs) {
      const entry = this.#queue.shift() as OpenEntry;
      const refusal = this.play(entry);
      if (refusal) onRefusal?.(entry, refusal);
    }
    advance(this.timeline, timeMs);
  }

  /** The earliest time at which a seat's next commit keeps the log in order. */
  firstOpenMs(seat: number): number {
    return this.#queue.findLast((entry) => entry.seat === seat)?.timeMs ?? this.timeMs + 1;
  }

  /** The same for a commit that is played at once. Only an accepted one uses up its millisecond. */
  get firstFreeMs(): number {
    return this.#entries.at(-1)?.timeMs === this.timeMs ? this.timeMs + 1 : this.timeMs;
  }

  addSamples(samples: Sample[]): void {
    for (const [timeMs, track, value] of samples) {
      if (this.#samples.length >= mostSamplesBy(this.timeMs)) return;
      const earliestMs = this.#samples.at(-1)?.[0] ?? 0;
      this.#samples.push([Math.min(this.timeMs, Math.max(earliestMs, timeMs)), track, value]);
    }
  }

  /** The next seal, and the page to store before it may be sent. */
  cut(pauses: number): [Cut, Page] {
    const { timeMs } = this;
    const { entryCount, sampleCount } = this.#sealed;
    const settled = [...this.#settled];
    const rows = this.#entries
      .slice(entryCount)
      .map((entry): Page[5][0] => [entry.timeMs, entry.seat, entry.commit]);
    return [
      {
        timeMs,
        digest: digest(this.timeline.state),
        settled,
        entryCount: this.#entries.length,
        sampleCount: this.#samples.length,
      },
      [
        this.header.id,
        timeMs,
        pauses,
        settled,
        entryCount,
        rows,
        sampleCount,
        this.#samples.slice(sampleCount),
      ],
    ];
  }

  confirm({ timeMs, entryCount, sampleCount }: Cut): void {
    this.#sealed.timeMs = timeMs;
    this.#sealed.entryCount = entryCount;
    this.#sealed.sampleCount = sampleCount;
  }

  sealedState(): BaseState {
    if (!this.hasNews) return this.timeline.state;
    this.#trailing ??= startPlayhead(this.timeline.rules, this.header, this.#secret);
    playTo(this.#trailing, this.#entries.slice(0, this.#sealed.entryCount), this.#sealed.timeMs);
    return this.#trailing.timeline.state;
  }

  openEntries(): OpenEntry[] {
    // Only entries from the journal lack a sequence number, and those are sealed.
    return [...(this.#entries.slice(this.#sealed.entryCount) as OpenEntry[]), ...this.#queue];
  }

  replay(): Replay | undefined {
    const result = resultOf(this.timeline);
    if (!result) return undefined;
    const { header, timeline } = this;
    const [secret, entries, samples] = [this.#secret, this.#entries, this.#samples];
    return { header, secret, entries, samples, result, digest: replayDigest(header, timeline, entries) };
  }
}
