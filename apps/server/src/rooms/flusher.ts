import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Flush } from '../store/journal.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import type { Page } from './journal.ts';
import type { Room } from './room.ts';
import { SHIFTS, shiftOf } from './rota.ts';
import type { Unsaved } from './sealer.ts';

const RETRY_AFTER_MS = 500;
/** Each shift's pages are filed every 30 s. */
const COMPACT_EVERY_MS = 30_000 / SHIFTS;

export interface FlushEvents {
  /** Runs a room's code so that a fault in it stops that room alone. */
  guard(room: Room, work: () => void): void;
  sealed(lagMs: number): void;
  stored(tookMs: number): void;
  failed(error: unknown): void;
}

/** Stores what all rooms have to store in one transaction, and only then lets them seal. */
export class Flusher {
  readonly #store: Store;
  readonly #world: World;
  readonly #events: FlushEvents;
  #writing: Promise<void> | undefined;
  #notBeforeMs = 0;
  #compactAtMs: number;
  #compactions = 0;
  #discarded: string[] = [];

  constructor(store: Store, world: World, events: FlushEvents) {
    this.#store = store;
    this.#world = world;
    this.#events = events;
    this.#compactAtMs = world.now() + COMPACT_EVERY_MS;
  }

  get isReady(): boolean {
    return !this.#writing && this.#world.now() >= this.#notBeforeMs;
  }

  async idle(): Promise<void> {
    await this.#writing;
  }

  /** Drops what it has yet to store, also if a flush that is under way fails. */
  async forget(): Promise<void> {
    await this.idle();
    this.#discarded = [];
  }

  /** Takes a room out of the journal with the next flush. */
  discard(room: Room): void {
    this.#discarded.push(room.id);
  }

  flush(rooms: Room[]): void {
    if (rooms.length === 0 && this.#discarded.length === 0) return;
    this.#writing = this.#write(rooms).finally(() => {
      this.#writing = undefined;
    });
  }

  async #write(rooms: Room[]): Promise<void> {
    const startMs = this.#world.now();
    const flush: Omit<Flush, 'pages'> = { openings: [], finished: [], discarded: this.#discarded.splice(0) };
    const taken: [Room, Unsaved][] = [];
    for (const room of rooms) this.#events.guard(room, () => taken.push([room, this.#take(room, flush)]));
    try {
      await this.#store.write.flush({ ...flush, pages: pagesByShift(taken) });
    } catch (error) {
      for (const [room, unsaved] of taken) room.sealer.retry(unsaved);
      this.#discarded = this.#discarded.concat(flush.discarded);
      this.#notBeforeMs = this.#world.now() + RETRY_AFTER_MS;
      this.#events.failed(error);
      return;
    }
    const nowMs = this.#world.now();
    this.#events.stored(nowMs - startMs);
    for (const [room, unsaved] of taken) {
      const { dueAtMs } = room.sealer;
      if (dueAtMs !== undefined) this.#events.sealed(nowMs - dueAtMs);
      this.#events.guard(room, () => room.confirm(unsaved));
    }
    if (nowMs < this.#compactAtMs) return;
    this.#compactAtMs = nowMs + COMPACT_EVERY_MS;
    await this.#store.write.compactJournal(this.#compactions++ % SHIFTS).catch(this.#events.failed);
  }

  #take(room: Room, flush: Omit<Flush, 'pages'>): Unsaved {
    const unsaved = room.unsaved();
    const { opening, finished } = unsaved;
    if (finished) {
      const { replay, ranked } = finished;
      const { header, occupants } = room.opening;
      const endedAt = this.#world.date();
      flush.finished.push({
        header,
        occupants,
        result: replay.result,
        ranked,
        endedAt,
        file: writeReplay(replay),
      });
    } else if (opening) {
      flush.openings.push(opening);
      // A rematch that was given up and asked for again has the same id.
      flush.discarded = flush.discarded.filter((id) => id !== room.id);
    }
    return unsaved;
  }
}

function pagesByShift(taken: [Room, Unsaved][]): Flush['pages'] {
  const shifts = Array.from({ length: SHIFTS }, (): Page[] => []);
  for (const [room, { page, finished }] of taken)
    if (!finished) shifts[shiftOf(room.opening.header)]?.push(page);
  return shifts.flatMap((pages, shift) => (pages.length > 0 ? [[shift, JSON.stringify(pages)]] : []));
}
