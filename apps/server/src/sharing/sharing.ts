import { Worker } from 'node:worker_threads';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { type BirpcReturn, createBirpc } from 'birpc';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { serverFile } from '../built.ts';
import { Refused } from '../refused.ts';
import { channelOver } from '../store/channel.ts';
import type { operations } from './operations.ts';
import type { Study } from './study.ts';

const MOST_WAITING = 100;
const CACHE_BYTES = 8 * 1024 * 1024;
const ANSWER_WITHIN_MS = 60_000;
/** An idle thread ends, which gives its memory back. */
const IDLE_MS = 60_000;

type Remote = BirpcReturn<typeof operations>;

/** Makes challenges' deals and links' pictures, one at a time and on a thread of its own, so that no room waits. */
export class Sharing {
  readonly #inTurn = pLimit(1);
  readonly #pictures = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (picture) => picture.length,
    ignoreFetchAbort: true,
    fetchMethod: (_run, _stale, { context: draw }) => draw(),
  });
  #thread: { worker: Worker; remote: Remote } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  study(file: Uint8Array): Promise<Study> {
    return this.#ask((remote) => remote.study(file));
  }

  pictureOf(run: RunSummary, readFile: () => Promise<Uint8Array>): Promise<Buffer> {
    const draw = async (remote: Remote): Promise<Buffer> =>
      Buffer.from(await remote.draw(run, await readFile()));
    return this.#pictures.forceFetch(run.id, { context: () => this.#ask(draw) });
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const worker = this.#thread?.worker;
    this.#thread = undefined;
    await worker?.terminate();
  }

  async #ask<Answer>(work: (remote: Remote) => Promise<Answer>): Promise<Answer> {
    if (this.#inTurn.pendingCount >= MOST_WAITING)
      throw new Refused(503, 'server-full', 'The server is too busy. Try again soon.');
    return this.#inTurn(async () => {
      clearTimeout(this.#idleTimer);
      this.#thread ??= startThread();
      try {
        return await work(this.#thread.remote);
      } catch (error) {
        // It may have died, or hang in a game's rules.
        if (!(error instanceof Refused)) await this.stop();
        throw error;
      } finally {
        this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
      }
    });
  }
}

function startThread(): { worker: Worker; remote: Remote } {
  const worker = new Worker(serverFile('sharing-worker.js'));
  const remote = createBirpc<typeof operations>({}, { ...channelOver(worker), timeout: ANSWER_WITHIN_MS });
  worker.on('error', (error) => remote.$close(error));
  return { worker, remote };
}
