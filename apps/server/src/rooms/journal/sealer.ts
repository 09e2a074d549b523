import { digest } from '@hoofbeat/shared/engine/digest.ts';
import type { Entry } from '@hoofbeat/shared/engine/log.ts';
import { playTo } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseState } from '@hoofbeat/shared/engine/rules.ts';
import type { Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import { Down, type DownFrame, type OpenEntry } from '@hoofbeat/shared/protocol/frames.ts';
import { PAGE, type Page, rowOf } from '../../store/journal-pages.ts';
import type { ClockRecord, LiveLog, Position, Progress } from './live-log.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';

/** Whichever comes first bounds what a rebuild or a new spectator must play again. The time is the game's. */
const SNAPSHOT_EVERY = { ms: 30_000, work: 400 };
/** The log is held from a snapshot at least this old, by when the pages before it are filed. */
const HELD_MS = 30_000;

/** A seal that waits for its page to be stored. Nothing in it is told to a client before it is confirmed. */
export interface Cut extends Position {
  record: ClockRecord;
  /** Left out while nobody is there to get the seal. */
  digest: number | undefined;
  page: Page;
  snapshot: Uint8Array | undefined;
}

export interface SealListeners {
  readonly isAnyoneThere: boolean;
  sendSeal(seal: DownFrame): void;
}

/** Owns a run's seal: where it stands, the state there, what the next one adds, and its sending. */
export class Sealer {
  /** Otherwise the end of a run is sealed only with its result, by `cutEnd`. */
  sealsEnd = false;
  readonly #log: LiveLog;
  readonly #clock: { readonly record: ClockRecord };
  readonly #listeners: SealListeners;
  readonly #sealed: Position;
  #sealedRecord: ClockRecord;
  #storedSnapshotMs: number;
  #storedSnapshotWork = 0;
  readonly #snapshotPositions: Position[];
  /** With `#entriesBefore`, gives the state at the last of those positions, unless that is the start. */
  #snapshot: Uint8Array | undefined;
  /** In a rebuilt room, those between its first snapshot and the log that it holds. */
  #entriesBefore: Entry[] | undefined;
  /** Few rooms are ever asked for their sealed state, so it is played up on demand rather than copied at each seal. */
  #trailing: { timeline: Timeline; played: number } | undefined;

  constructor(
    log: LiveLog,
    clock: { readonly record: ClockRecord },
    { record, snapshot }: Progress,
    listeners: SealListeners,
  ) {
    this.#log = log;
    this.#clock = clock;
    this.#listeners = listeners;
    this.#sealed = { ...log.heldFrom };
    this.#sealedRecord = record;
    this.#storedSnapshotMs = snapshot?.timeMs ?? 0;
    this.#snapshotPositions = [log.heldFrom];
    this.#snapshot = snapshot?.bytes;
    this.#entriesBefore = snapshot?.entries;
    if (log.timeMs > 0 || log.entryCount > 0) this.#snapshot ??= this.#takeSnapshot();
  }

  get id(): string {
    return this.#log.header.id;
  }

  get hasNews(): boolean {
    if (!this.sealsEnd && this.#log.hasEnded) return false;
    return this.#hasMoved || this.#clock.record !== this.#sealedRecord;
  }

  cut(): Cut {
    const { timeMs, work } = this.#log;
    const isDue =
      timeMs - this.#storedSnapshotMs >= SNAPSHOT_EVERY.ms ||
      work - this.#storedSnapshotWork >= SNAPSHOT_EVERY.work;
    return this.#cutFrom(this.#sealed, isDue ? this.#takeSnapshot() : undefined);
  }

  /** Its page has all of the log that the room still holds. */
  cutEnd(): Cut {
    this.sealsEnd = false;
    return this.#cutFrom(this.#log.heldFrom, undefined);
  }

  confirm(cut: Cut): void {
    const { timeMs, entryCount, sampleCount, record, page, snapshot } = cut;
    // The end of a run that is not kept waits for no store, and can overtake a flush.
    if (timeMs < this.#sealed.timeMs || entryCount < this.#sealed.entryCount) return;
    this.#sealed.timeMs = timeMs;
    this.#sealed.entryCount = entryCount;
    this.#sealed.sampleCount = sampleCount;
    this.#sealedRecord = record;
    if (snapshot) this.#keepSnapshot(snapshot);
    if (!this.#listeners.isAnyoneThere) return;
    const ofState = cut.digest ?? digest(this.sealedState());
    this.#listeners.sendSeal([Down.seal, timeMs, ofState, page[PAGE.settled]]);
  }

  sealedState(): BaseState {
    const log = this.#log;
    if (!this.#hasMoved) return log.timeline.state;
    const from = this.#snapshotPositions.at(-1) as Position;
    this.#trailing ??= { timeline: { ...log.timeline, state: this.#snapshotState() }, played: 0 };
    const entries = log.entriesFrom(from).slice(0, this.#sealed.entryCount - from.entryCount);
    playTo(this.#trailing, [...(this.#entriesBefore ?? []), ...entries], this.#sealed.timeMs);
    return this.#trailing.timeline.state;
  }

  openEntries(): OpenEntry[] {
    return [...this.#log.entriesFrom(this.#sealed), ...this.#log.queue];
  }

  get #hasMoved(): boolean {
    return this.#log.timeMs > this.#sealed.timeMs || this.#log.entryCount > this.#sealed.entryCount;
  }

  #cutFrom(from: Position, snapshot: Uint8Array | undefined): Cut {
    const log = this.#log;
    const { timeMs, entryCount, sampleCount } = log;
    const { record } = this.#clock;
    const { pauses, ...notes } = record;
    const settled = [...log.settled];
    const rows = log.entriesFrom(from).map(rowOf);
    const samples = log.samplesFrom(from);
    const page: Page = [
      this.id,
      timeMs,
      pauses,
      settled,
      from.entryCount,
      rows,
      from.sampleCount,
      samples,
      notes,
    ];
    const ofState = this.#listeners.isAnyoneThere ? digest(log.timeline.state) : undefined;
    return { timeMs, entryCount, sampleCount, record, digest: ofState, page, snapshot };
  }

  #takeSnapshot(): Uint8Array {
    const { timeline, entryCount, commitCounts } = this.#log;
    return writeSnapshot({ state: timeline.state, entryCount, commitCounts });
  }

  #keepSnapshot(snapshot: Uint8Array): void {
    const positions = this.#snapshotPositions;
    this.#snapshot = snapshot;
    this.#entriesBefore = undefined;
    this.#storedSnapshotMs = this.#sealed.timeMs;
    this.#storedSnapshotWork = this.#log.work;
    this.#trailing = undefined;
    positions.push({ ...this.#sealed });
    while ((positions[1]?.timeMs ?? Infinity) <= this.#sealed.timeMs - HELD_MS) positions.shift();
    this.#log.forgetBefore(positions[0] as Position);
  }

  #snapshotState(): BaseState {
    const { timeline, header } = this.#log;
    return this.#snapshot ? readSnapshot(this.#snapshot).state : timeline.rules.start(header);
  }
}
