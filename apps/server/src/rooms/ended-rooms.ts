import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { LRUCache } from 'lru-cache';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import type { Room, RoomRecord } from './room/room.ts';

/** Playing runs again may take one part in this many of the rooms' thread. */
const SHARE = 10;
/** How far ahead of that share it may get before visitors are turned away. */
const BURST_MS = 2000;

/** Shows finished runs as rooms. That means playing a whole run, so it is cached and rationed. */
export class EndedRooms {
  readonly #store: Store;
  readonly #world: World;
  readonly #build: (record: RoomRecord) => Promise<Room>;
  readonly #cache = new LRUCache<string, Room>({
    max: 200,
    ttl: 10_000,
    fetchMethod: (id) => this.#load(id),
    ignoreFetchAbort: true,
  });
  #paidUpAtMs = 0;

  constructor(store: Store, world: World, build: (record: RoomRecord) => Promise<Room>) {
    this.#store = store;
    this.#world = world;
    this.#build = build;
  }

  find(id: string): Promise<Room | undefined> {
    return this.#cache.fetch(id);
  }

  async #load(id: string): Promise<Room | undefined> {
    const run = await this.#store.read.findRun(id);
    const file = run && (await this.#store.read.findReplay(id));
    if (!run || !file) return undefined;
    const startMs = this.#world.now();
    if (this.#paidUpAtMs > startMs + BURST_MS)
      throw new Refused(503, 'server-full', 'The server is busy. Try again in a moment.');
    const { header, secret, entries, samples, result } = readReplay(file);
    const occupants = run.seats.map(({ player, bot }) => ({
      player: player?.id ?? null,
      name: player?.name ?? null,
      bot,
    }));
    const secretHex = Buffer.from(secret).toString('hex');
    const room = await this.#build({
      opening: { header, secretHex, occupants, meeting: null, opener: null, started: true },
      progress: { timeMs: result.durationMs, pauses: 0, settled: [], entries, samples },
      origin: { ranked: run.ranked },
    });
    this.#paidUpAtMs = Math.max(this.#paidUpAtMs, startMs) + SHARE * (this.#world.now() - startMs);
    return room;
  }
}
