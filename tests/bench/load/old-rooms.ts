import { Batcher } from '@hoofbeat/shared/connection/batcher.ts';
import { KnownSalts } from '@hoofbeat/shared/connection/known-salts.ts';
import { Link } from '@hoofbeat/shared/connection/link.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import {
  Down,
  type DownFrame,
  type ShortWelcome,
  Up,
  type Welcome,
} from '@hoofbeat/shared/protocol/frames.ts';
import { BATCH_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { dialSocket } from '../../../apps/server/src/bots/remote.ts';
import { gameAtVersion } from '../../../apps/server/src/games/find.ts';
import { SHARDS, shardOf } from '../../../apps/server/src/rooms/journal/flusher.ts';
import { writeSnapshot } from '../../../apps/server/src/rooms/journal/snapshot.ts';
import type { Store } from '../../../apps/server/src/store/store.ts';
import { NO_NEWS } from '../../server/journal-contract.fixture.ts';
import { addPlayer } from './history.ts';

const FILED_EVERY_MS = 30_000;
export const SPREAD_MS = 8000;

export interface OldRoom {
  id: string;
  token: string;
  run: Replay;
}

/** Puts live rooms in the journal, each a part of one of these runs, as a server would have left them. */
export async function addOldRooms(
  store: Store,
  runs: Replay[],
  count: number,
  ageMs: number,
): Promise<OldRoom[]> {
  const rooms: OldRoom[] = [];
  const pages = new Map<number, unknown[]>();
  for (const [first, run] of runs.entries()) {
    const { header, secret, entries, samples } = run;
    const playhead = startPlayhead((await gameAtVersion(header.game, header.version)).rules, header, secret);
    const countBy = (timeMs: number) => ({
      entry: entries.findLastIndex((entry) => entry.timeMs < timeMs) + 1,
      sample: samples.findLastIndex(([sampleMs]) => sampleMs < timeMs) + 1,
    });
    const news = { ...NO_NEWS, openings: [], snapshots: [] };
    playTo(playhead, entries.slice(0, countBy(ageMs).entry), ageMs);
    const { timeline, played } = playhead;
    const snapshot = writeSnapshot({ state: timeline.state, entryCount: played, commitCounts: [played] });
    for (let index = first; index < count; index += runs.length) {
      const player = await addPlayer(store);
      // The rooms have got differently far since their snapshots, as real ones have.
      const timeMs = ageMs + Math.floor((index / count) * SPREAD_MS);
      news.openings.push({
        header: { ...header, id: player },
        secretHex: Buffer.from(secret).toString('hex'),
        occupants: [{ player, name: null, bot: null }],
        meeting: null,
        opener: player,
        started: false,
      });
      news.snapshots.push([player, ageMs, snapshot]);
      for (let fromMs = 0; fromMs < timeMs; fromMs += FILED_EVERY_MS) {
        const toMs = Math.min(timeMs, fromMs + FILED_EVERY_MS);
        const [from, to] = [countBy(fromMs), countBy(toMs)];
        const rows = entries.slice(from.entry, to.entry).map((entry) => [entry.timeMs, 0, entry.commit]);
        const page = [
          player,
          toMs,
          0,
          [to.entry],
          from.entry,
          rows,
          from.sample,
          samples.slice(from.sample, to.sample),
        ];
        const key = (fromMs / FILED_EVERY_MS) * SHARDS + shardOf(player);
        pages.set(key, [...(pages.get(key) ?? []), page]);
      }
      rooms.push({ id: player, token: player, run });
    }
    await store.write.flush(news);
  }
  for (const [key, list] of [...pages].sort(([a], [b]) => a - b)) {
    await store.write.flush({ ...NO_NEWS, pages: [[key % SHARDS, JSON.stringify(list)]] });
    await store.write.fileShard(key % SHARDS);
  }
  return rooms;
}

/**
 * Sends a recorded run's commits at their times, over the page's own link. It redials, runs out of salts and sends
 * again as a page does, but plays no rules, which thousands of clients on one core could not.
 */
export class RecordedPlayer {
  /** When a server last let its clock run. */
  resumedAtMs = 0;
  fault: string | undefined;
  readonly link: Link;
  readonly #batcher: Batcher;
  readonly #run: Replay;
  readonly #salts = new KnownSalts();
  #timeMs = 0;
  #sent = 0;
  #sampled = 0;
  #sentMs = 0;
  #isRunning = false;
  #updatedAtMs = performance.now();

  constructor(url: string, { id, token, run }: OldRoom) {
    this.#run = run;
    const dial = dialSocket(new URL(`${url}/api/rooms/${id}/socket`), token);
    this.link = new Link(
      dial,
      () => performance.now(),
      (frame) => this.#receive(frame),
    );
    this.#batcher = new Batcher(this.link);
  }

  update(nowMs: number): void {
    this.link.tend();
    const { dealtMs } = this.#salts;
    if (this.#isRunning)
      this.#timeMs = Math.min(dealtMs, this.#timeMs + Math.round(nowMs - this.#updatedAtMs));
    this.#updatedAtMs = nowMs;
    if (this.link.online && this.#timeMs - this.#sentMs >= BATCH_EVERY_MS) this.#sendBatch();
  }

  #sendBatch(): void {
    const { entries } = this.#run;
    while (entries[this.#sent]?.timeMs <= this.#timeMs) {
      const { timeMs, commit } = entries[this.#sent++];
      this.#batcher.hold([Up.commit, this.#sent, timeMs, commit, this.#claim(timeMs)]);
    }
    this.#batcher.sendAsBatch([Up.reach, this.#timeMs, this.#claim(this.#timeMs)]);
    this.#sentMs = this.#timeMs;
  }

  /** Gives the samples that travel with the claim. */
  #claim(timeMs: number) {
    const from = this.#sampled;
    while (this.#run.samples[this.#sampled]?.[0] <= timeMs) this.#sampled++;
    return this.#run.samples.slice(from, this.#sampled);
  }

  #receive(frame: DownFrame): void {
    if (frame[0] === Down.welcome) this.#rejoin(frame[1]);
    else if (frame[0] === Down.seal) this.#salts.take(frame.slice(4));
    else if (frame[0] === Down.salts) this.#salts.take(frame.slice(1));
    else if (frame[0] === Down.refused) this.fault = frame[2];
    else if (frame[0] === Down.halt) {
      this.resumedAtMs = 0;
      this.link.send([Up.resume]);
    } else if (frame[0] === Down.go) {
      this.#isRunning = true;
      this.resumedAtMs = performance.now();
    }
  }

  #rejoin(welcome: Welcome | ShortWelcome): void {
    const { salts, received, reachedMs } = welcome;
    this.link.asksShort = true;
    this.#salts.takeAfter('sealed' in welcome ? welcome.sealed.timeMs : reachedMs, salts);
    const { proof } = this.#salts;
    if (proof) this.link.send([Up.salt, ...proof]);
    this.#timeMs = Math.max(this.#timeMs, reachedMs);
    this.#sent = received;
    this.#claim(reachedMs);
    this.#sendBatch();
    this.link.send([Up.resume]);
  }
}
