import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { type RunSummary, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { LRUCache } from 'lru-cache';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import { Ration } from './ration.ts';
import type { Room } from './room/room.ts';
import type { RoomBuilder } from './room-builder.ts';

/** Game time that one visitor may have played again at once. It fills up in `REFILL_MS`. */
const RATION_MS = 4 * 60 * 60_000;
const REFILL_MS = 30_000;
/** What an address may spend on its players' own runs, in rations of one player. */
const OWN_RATIONS = 4;

/** Who asks for a room. */
export interface Visitor {
  address: string;
  player: string | undefined;
}

/** Shows finished runs as rooms. That means playing a whole run, so it is cached, sliced and rationed. */
export class EndedRooms {
  readonly #store: Store;
  readonly #builder: RoomBuilder;
  readonly #ration: Ration;
  readonly #cache: LRUCache<string, Room>;
  readonly #loading = new Map<string, Promise<Room | undefined>>();

  constructor(store: Store, world: World, builder: RoomBuilder) {
    this.#store = store;
    this.#builder = builder;
    this.#ration = new Ration(RATION_MS, REFILL_MS, world.now);
    this.#cache = new LRUCache({ max: 200, ttl: 60_000, ttlResolution: 0, perf: { now: world.now } });
  }

  /** For a while, those who come late to a run that is not stored still see how it ended. */
  keep(room: Room): void {
    this.#cache.set(room.id, room);
  }

  /** Drops the rooms that show a player with one of these tags. */
  forget(tags: Set<string>): void {
    for (const [id, { opening }] of [...this.#cache.entries()])
      if (opening.occupants.some(({ player }) => player && tags.has(tagOf(player)))) this.#cache.delete(id);
  }

  async find(id: string, visitor: Visitor): Promise<Room | undefined> {
    const known = (): Room | Promise<Room | undefined> | undefined =>
      this.#cache.get(id) ?? this.#loading.get(id);
    const run = known() ? undefined : await this.#store.read.findRun(id);
    if (!run || known()) return known();
    this.#charge(run, visitor);
    const loading = this.#load(run).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** A player's own runs are rationed apart, so that nobody behind the same router can use their share up. */
  #charge({ seats, durationMs }: RunSummary, { address, player }: Visitor): void {
    const isOwn = player !== undefined && seats.some((seat) => seat.player?.id === player);
    const shares: [holder: string, share: number][] = isOwn
      ? [
          [`player ${player}`, 1],
          [`players at ${address}`, 1 / OWN_RATIONS],
        ]
      : [[address, 1]];
    if (shares.some(([holder]) => this.#ration.isUsedUp(holder)))
      throw new Refused(429, 'too-many-requests', 'You have opened many long runs. Try again in a moment.');
    for (const [holder, share] of shares) this.#ration.use(holder, share * durationMs);
  }

  async #load(run: RunSummary): Promise<Room | undefined> {
    const file = await this.#store.read.findReplay(run.id);
    const room = file && (await this.#builder.fromReplay(run, readReplay(file)));
    if (room) this.keep(room);
    return room;
  }
}
