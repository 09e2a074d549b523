import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { klona } from 'klona/json';
import type { Discard, Flush } from '../../store/journal.ts';
import { type Opening, PAGE, type Page } from '../../store/journal-pages.ts';
import type { Store } from '../../store/store.ts';
import type { World } from '../../world.ts';
import type { Cut, Sealer } from './sealer.ts';

export const RETRY_AFTER_MS = 500;

/** Three for each slot of the sweep schedule, so that a flush writes few rows and filing one shard is quick. */
export const SHARDS = 30;

/** By id, so that a room's pages stay in one shard, and so in order, however often it is rebuilt. */
export const shardOf = (id: string): number => digest(id) % SHARDS;

export interface FlushEvents {
  /** Runs a room's code so that a fault in it stops that room alone. */
  guard(room: string, work: () => void): void;
  sealed(lagMs: number): void;
  stored(tookMs: number): void;
  failed(error: unknown): void;
}

/** What waits for one flush. */
class Batch {
  /** The secrets of the rooms that have had each id. */
  readonly discarded = new Map<string, string[]>();
  readonly openings = new Map<string, Opening>();
  readonly faults = new Map<string, string | null>();
  /** By room, with the time at which each seal fell due. */
  readonly sealers = new Map<string, [Sealer, dueAtMs: number]>();

  get isEmpty(): boolean {
    return this.discarded.size + this.openings.size + this.faults.size + this.sealers.size === 0;
  }

  has(room: string): boolean {
    return this.openings.has(room) || this.sealers.has(room);
  }

  discard(room: string, secrets: string[]): void {
    this.discarded.set(room, [...(this.discarded.get(room) ?? []), ...secrets]);
    this.openings.delete(room);
    this.sealers.delete(room);
  }

  noteFault(room: string, fault: string | null): void {
    this.faults.set(room, fault);
    if (fault !== null) this.sealers.delete(room);
  }

  /** Takes in what came after it. */
  absorb(later: Batch): Batch {
    for (const [room, secrets] of later.discarded) this.discard(room, secrets);
    for (const [room, opening] of later.openings) this.openings.set(room, opening);
    for (const [room, fault] of later.faults) this.noteFault(room, fault);
    for (const [room, due] of later.sealers) if (!this.sealers.has(room)) this.sealers.set(room, due);
    return this;
  }
}

/** Stores what all rooms have to store in one transaction, and only then lets them seal. */
export class Flusher {
  readonly #store: Store;
  readonly #world: World;
  readonly #events: FlushEvents;
  #next = new Batch();
  #writing: { batch: Batch; done: Promise<unknown> } | undefined;
  #notBeforeMs = 0;

  constructor(store: Store, world: World, events: FlushEvents) {
    this.#store = store;
    this.#world = world;
    this.#events = events;
  }

  storeOpening(opening: Opening): void {
    this.#next.openings.set(opening.header.id, opening);
  }

  seal(sealer: Sealer, dueAtMs: number): void {
    if (!this.#next.sealers.has(sealer.id)) this.#next.sealers.set(sealer.id, [sealer, dueAtMs]);
  }

  /** Takes a room out of the journal. */
  discard({ header, secretHex }: Opening): void {
    this.#next.discard(header.id, [secretHex]);
  }

  /** Stores no more pages of a room, and leaves those that are stored. */
  stopSealing(room: string): void {
    this.#next.sealers.delete(room);
  }

  /** Marks a room as failed, or with null as well again. */
  noteFault(room: string, fault: string | null): void {
    this.#next.noteFault(room, fault);
  }

  isDiscarding(room: string): boolean {
    return this.#next.discarded.has(room) || this.#writing?.batch.discarded.has(room) === true;
  }

  isBehindOn(room: string): boolean {
    return this.#next.has(room) || this.#writing?.batch.has(room) === true;
  }

  /** Begins a flush, unless one is under way or has just failed. */
  flushIfReady(): void {
    if (this.#writing || this.#next.isEmpty || this.#world.now() < this.#notBeforeMs) return;
    this.#flush().catch(this.#events.failed);
  }

  /** Rejects if something stays unstored. */
  async flushAll(): Promise<void> {
    await this.#writing?.done;
    if (!this.#next.isEmpty) await this.#flush();
  }

  /** Drops what it has yet to store, also if a flush that is under way fails. */
  async forget(): Promise<void> {
    this.#next = new Batch();
    await this.#writing?.done;
    this.#next = new Batch();
  }

  #flush(): Promise<void> {
    const batch = this.#next;
    this.#next = new Batch();
    const written = this.#write(batch).finally(() => {
      this.#writing = undefined;
    });
    this.#writing = { batch, done: written.catch(() => {}) };
    return written;
  }

  async #write(batch: Batch): Promise<void> {
    const startMs = this.#world.now();
    const cuts = new Map<Sealer, Cut>();
    for (const [room, [sealer]] of batch.sealers)
      this.#events.guard(room, () => sealer.hasNews && cuts.set(sealer, sealer.cut()));
    try {
      await this.#store.write.flush(flushOf(batch, cuts.values()));
    } catch (error) {
      this.#next = batch.absorb(this.#next);
      this.#notBeforeMs = this.#world.now() + RETRY_AFTER_MS;
      throw error;
    }
    this.#events.stored(this.#world.now() - startMs);
    for (const [sealer, cut] of cuts) this.#events.guard(sealer.id, () => sealer.confirm(cut));
    // Once for each sweep, by the last of its seals.
    for (const dueAtMs of new Set([...batch.sealers.values()].map(([, atMs]) => atMs)))
      this.#events.sealed(this.#world.now() - dueAtMs);
  }
}

function flushOf({ discarded, openings, faults }: Batch, cuts: Iterable<Cut>): Flush {
  const flush: Flush = {
    discarded: [...discarded].flatMap(([room, secrets]) => secrets.map((secret): Discard => [room, secret])),
    openings: klona([...openings.values()]),
    faults: [...faults],
    pages: [],
    snapshots: [],
  };
  const shards = Array.from({ length: SHARDS }, (): Page[] => []);
  for (const { page, timeMs, snapshot } of cuts) {
    const room = page[PAGE.room];
    shards[shardOf(room)]?.push(page);
    if (snapshot) flush.snapshots.push([room, timeMs, snapshot]);
  }
  for (const [shard, pages] of shards.entries())
    if (pages.length > 0) flush.pages.push([shard, JSON.stringify(pages)]);
  return flush;
}
