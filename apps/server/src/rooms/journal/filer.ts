import { DamagedJournal } from '../../store/journal-pages.ts';
import type { ReplayDraft } from '../../store/live-rooms.ts';
import type { FinishedRun } from '../../store/runs.ts';
import type { Store } from '../../store/store.ts';
import type { World } from '../../world.ts';
import { type Flusher, RETRY_AFTER_MS, SHARDS, shardOf } from './flusher.ts';

/** Each shard's pages are filed every 30 s. */
const FILE_EVERY_MS = 30_000 / SHARDS;
/** Few enough that no seal waits long behind them. At 100, some were over 100 ms late on PostgreSQL. */
export const RUNS_PER_SAVE = 40;
/** So that the store has the next batch at hand. A busy server takes up to 10 ms to hear that one is done. */
const SAVES_AT_ONCE = 2;
/** A game with several seats is rated by statements of its own, and so counts as this many. */
const WEIGHT_OF_GAME = 5;
/** If these all fail too, the store is held to reject the run itself. */
const MOST_RETRIES = 5;

export const fileAllShards = (store: Store): Promise<unknown> =>
  Promise.all(Array.from({ length: SHARDS }, (_, shard) => store.write.fileShard(shard)));

export interface EndedRun {
  run: Omit<FinishedRun, 'file'>;
  draft: ReplayDraft;
  saved(fileBytes: number): void;
  rejected(error: unknown): void;
}

interface Job extends EndedRun {
  /** How often it has failed alone, in a store that took other writes. */
  failures: number;
  /** A save has it in hand. */
  isTaken?: boolean;
  file?: Uint8Array;
  /** Begun while the batch before is saved. */
  packing?: Promise<Uint8Array | undefined>;
}

/**
 * Moves what the journal holds to where it stays: pages under their rooms, and runs that have ended among the
 * finished ones. The store does these one at a time, beside the flushes.
 */
export class Filer {
  readonly #store: Store;
  readonly #world: World;
  readonly #flusher: Flusher;
  readonly #onFailure: (error: unknown) => void;
  readonly #jobs = new Set<Job>();
  readonly #working = new Set<Promise<void>>();
  #lastPacked: Promise<unknown> | undefined;
  #notBeforeMs = 0;
  #retryAtMs = 0;
  #fileAtMs: number;
  #filings = 0;

  constructor(store: Store, world: World, flusher: Flusher, onFailure: (error: unknown) => void) {
    this.#store = store;
    this.#world = world;
    this.#flusher = flusher;
    this.#onFailure = onFailure;
    this.#fileAtMs = world.now() + FILE_EVERY_MS;
  }

  add(ended: EndedRun): void {
    this.#jobs.add({ ...ended, failures: 0 });
  }

  /** Begins what is due, unless it is busy or has just failed. */
  workIfReady(): void {
    const nowMs = this.#world.now();
    if (this.#working.size === SAVES_AT_ONCE || nowMs < this.#notBeforeMs) return;
    if (this.#jobs.size === 0 && nowMs < this.#fileAtMs) return;
    const working: Promise<void> = this.#saveBatches()
      .then(() => this.#fileIfDue())
      .catch((error) => {
        this.#notBeforeMs = this.#world.now() + RETRY_AFTER_MS;
        this.#onFailure(error);
      })
      .finally(() => this.#working.delete(working));
    this.#working.add(working);
  }

  /** Rejects if a run stays unsaved, after it has tried each. */
  async saveAll(): Promise<void> {
    await Promise.all(this.#working);
    await this.#saveBatches().catch(this.#onFailure);
    const errors: unknown[] = [];
    for (const job of this.#jobs) await this.#write([job]).catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }

  async forget(): Promise<void> {
    this.#jobs.clear();
    await Promise.all(this.#working);
  }

  async #saveBatches(): Promise<void> {
    for (let batches = this.#nextBatches(); batches.length > 0; batches = this.#nextBatches()) {
      for (const job of batches.flat()) job.isTaken = true;
      try {
        for (const batch of batches) await this.#save(batch);
      } finally {
        for (const job of batches.flat()) job.isTaken = false;
      }
      await this.#fileIfDue();
    }
  }

  async #fileIfDue(): Promise<void> {
    if (this.#world.now() < this.#fileAtMs) return;
    this.#fileAtMs = this.#world.now() + FILE_EVERY_MS;
    await this.#store.write.fileShard(this.#filings++ % SHARDS);
  }

  /** New runs, and then one that has failed: alone, so that one which the store rejects fails no other. */
  #nextBatches(): Job[][] {
    const batch: Job[] = [];
    let retry: Job | undefined;
    let runs = 0;
    for (const job of this.#jobs) {
      if (job.isTaken) continue;
      // A flush that came after the saving would put the room back in the journal.
      if (this.#flusher.isBehindOn(job.run.header.id)) continue;
      if (job.failures === 0) {
        batch.push(job);
        runs += job.run.occupants.length > 1 ? WEIGHT_OF_GAME : 1;
        if (runs >= RUNS_PER_SAVE) break;
      } else if (job.failures < (retry?.failures ?? Infinity)) retry = job;
    }
    const retries = retry && this.#world.now() >= this.#retryAtMs ? [retry] : [];
    return [batch, retries].filter(({ length }) => length > 0);
  }

  /** Halves a batch that a working store fails, until the run that it rejects is alone. */
  async #save(batch: Job[]): Promise<void> {
    try {
      await this.#write(batch);
    } catch (error) {
      if (!this.#waitsFor(batch)) return;
      // If this write fails too, the fault is the store's, and is held against no run.
      await this.#store.write.probeWrite();
      const [job, another] = batch;
      if (another) {
        this.#onFailure(error);
        const half = Math.ceil(batch.length / 2);
        await this.#save(batch.slice(0, half));
        await this.#save(batch.slice(half));
      } else if (job) this.#blame(job, error);
    }
  }

  #blame(job: Job, error: unknown): void {
    this.#retryAtMs = this.#world.now() + RETRY_AFTER_MS;
    // Its first failure ends this round of saving, in case every run would fail so.
    if (job.failures++ === 0) throw error;
    if (job.failures <= MOST_RETRIES) this.#onFailure(error);
    else if (this.#jobs.delete(job)) job.rejected(error);
  }

  async #write(batch: Job[]): Promise<void> {
    const packing = this.#pack(batch);
    // Ratings depend on the order of games, so a batch that is packed sooner waits for the one before.
    const packed = Promise.allSettled([this.#lastPacked, packing]).then(() => packing);
    this.#lastPacked = packed;
    const runs = await packed;
    this.#packAhead();
    if (this.#waitsFor(batch)) await this.#store.write.saveRuns(runs);
    for (const job of batch) if (this.#jobs.delete(job)) job.saved(job.file?.length ?? 0);
  }

  async #pack(batch: Job[]): Promise<FinishedRun[]> {
    const files = await Promise.all(
      batch.map(({ file, packing, draft }) => file ?? packing ?? this.#store.read.packReplay(draft)),
    );
    const runs: FinishedRun[] = [];
    for (const [index, job] of batch.entries()) {
      job.file = files[index] ?? (await this.#fileAndPack(job.draft));
      runs.push({ ...job.run, file: job.file });
    }
    return runs;
  }

  /** False once they have been forgotten. */
  #waitsFor(batch: Job[]): boolean {
    return batch.every((job) => this.#jobs.has(job));
  }

  /** Looks past the batches in hand at the next. One that fails here is packed again in its turn. */
  #packAhead(): void {
    let left = (SAVES_AT_ONCE + 1) * RUNS_PER_SAVE;
    for (const job of this.#jobs) {
      if (left-- === 0) return;
      if (!job.file) job.packing ??= this.#store.read.packReplay(job.draft).catch(() => undefined);
    }
  }

  /** For when the filing has fallen behind what the room still holds. */
  async #fileAndPack(draft: ReplayDraft): Promise<Uint8Array> {
    await this.#store.write.fileShard(shardOf(draft.header.id));
    const file = await this.#store.read.packReplay(draft);
    if (file) return file;
    throw new DamagedJournal('a page is missing');
  }
}
