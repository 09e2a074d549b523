import type { Flush } from '../../store/journal.ts';
import type { Page } from '../../store/journal-pages.ts';
import type { Store } from '../../store/store.ts';
import type { World } from '../../world.ts';
import { DRAWERS } from '../clock/sweep-schedule.ts';
import type { Room } from '../room/room.ts';
import type { Unsaved } from './sealer.ts';

const RETRY_AFTER_MS = 500;
/** Each drawer's pages are filed every 30 s. */
const COMPACT_EVERY_MS = 30_000 / DRAWERS;

type Taken = [Room, Unsaved];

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
    const taken: Taken[] = [];
    for (const room of rooms) this.#events.guard(room, () => taken.push([room, room.unsaved()]));
    const flush = flushOf(taken, this.#discarded.splice(0));
    try {
      await this.#store.write.flush(flush);
      const finished = taken.flatMap(([, { finished }]) => finished ?? []);
      if (finished.length > 0) await this.#store.write.saveRuns(finished);
    } catch (error) {
      for (const [room, unsaved] of taken) room.sealer.retry(unsaved);
      this.#discarded = this.#discarded.concat(flush.discarded);
      this.#notBeforeMs = this.#world.now() + RETRY_AFTER_MS;
      this.#events.failed(error);
      return;
    }
    this.#events.stored(this.#world.now() - startMs);
    this.#seal(taken);
    if (this.#world.now() < this.#compactAtMs) return;
    this.#compactAtMs = this.#world.now() + COMPACT_EVERY_MS;
    await this.#store.write.compactJournal(this.#compactions++ % DRAWERS).catch(this.#events.failed);
  }

  #seal(taken: Taken[]): void {
    const turnsAtMs = new Set<number | undefined>();
    for (const [room, unsaved] of taken) {
      turnsAtMs.add(room.sealer.dueAtMs);
      this.#events.guard(room, () => room.confirm(unsaved));
    }
    // Once for each shift, by the last of its seals.
    for (const atMs of turnsAtMs) if (atMs !== undefined) this.#events.sealed(this.#world.now() - atMs);
  }
}

function flushOf(taken: Taken[], discarded: string[]): Flush {
  const flush: Flush = { openings: [], pages: [], discarded };
  const drawers = Array.from({ length: DRAWERS }, (): Page[] => []);
  for (const [{ sealer }, { page, opening, finished }] of taken) {
    if (!finished) drawers[sealer.drawer]?.push(page);
    if (opening && !finished) flush.openings.push(opening);
  }
  for (const [drawer, pages] of drawers.entries())
    if (pages.length > 0) flush.pages.push([drawer, JSON.stringify(pages)]);
  // A rematch that was given up and asked for again has the same id.
  const reopened = new Set(flush.openings.map(({ header }) => header.id));
  flush.discarded = discarded.filter((id) => !reopened.has(id));
  return flush;
}
