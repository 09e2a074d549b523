import type { Limits } from '../limits.ts';
import { Refused } from '../refused.ts';
import { DAY_MS, type World } from '../world.ts';
import { RETURN_LIMIT_MS } from './clock/pacer.ts';
import { Ration } from './ration.ts';
import type { Room } from './room/room.ts';
import type { Rooms } from './rooms.ts';

/** What a stored run takes beside its replay: its rows, and their indexes. */
const ROW_BYTES = 2048;
/** A full server is searched for a room that can make way at most this often. */
const SEARCH_EVERY_MS = 1000;

/** The ids of the rooms that each holder has open, oldest first. */
type Holdings = Map<string, Set<string>>;

/** Keeps the live rooms of a player, an address and the process within their limits, and what an address stores. */
export class RoomLimits {
  readonly #limits: Limits;
  readonly #world: World;
  readonly #rooms: Rooms;
  readonly #byPlayer: Holdings = new Map();
  readonly #byAddress: Holdings = new Map();
  readonly #openers = new Map<string, { player: string; address: string }>();
  readonly #stored: Ration;
  #forgotten = { ids: [] as string[], foundAtMs: -Infinity };

  constructor(limits: Limits, world: World, rooms: Rooms) {
    this.#limits = limits;
    this.#world = world;
    this.#rooms = rooms;
    this.#stored = new Ration(limits.storedBytesPerAddressPerDay, DAY_MS, world.now);
  }

  /** Takes a place for a room that is about to open, or refuses it. */
  reserve(room: string, player: string, address: string): void {
    const { roomsPerPlayer, roomsPerAddress, rooms } = this.#limits;
    const [own, nearby] = [this.#byPlayer.get(player), this.#byAddress.get(address)];
    if (this.#stored.isUsedUp(address))
      throw new Refused(
        429,
        'too-much-stored',
        'Your network has stored a great many runs today. Try again later.',
      );
    // Opening the page again and again must not lock a player out.
    if (own && own.size >= roomsPerPlayer && !this.#makeWay(own, 0))
      throw new Refused(429, 'too-many-rooms', `You have ${roomsPerPlayer} runs open. Finish one first.`);
    if (nearby && nearby.size >= roomsPerAddress && !this.#makeWay(nearby, RETURN_LIMIT_MS))
      throw new Refused(
        429,
        'too-many-rooms',
        `Your network has ${roomsPerAddress} runs open. Try again soon.`,
      );
    const isFull = Math.max(this.#rooms.live.size, this.#openers.size) >= rooms;
    if (isFull && !this.#makeWay(this.#findForgotten(), RETURN_LIMIT_MS))
      throw new Refused(503, 'server-full', 'The server has as many runs as it can hold. Try again soon.');
    this.#openers.set(room, { player, address });
    hold(this.#byPlayer, player, room);
    hold(this.#byAddress, address, room);
  }

  release(room: string, storedBytes?: number): void {
    const opener = this.#openers.get(room);
    if (!opener) return;
    if (storedBytes !== undefined) this.#stored.use(opener.address, storedBytes + ROW_BYTES);
    this.#openers.delete(room);
    letGo(this.#byPlayer, opener.player, room);
    letGo(this.#byAddress, opener.address, room);
  }

  /** Closes an unplayed room, or else ends a run with its score, whose player has been away for so long. */
  #makeWay(ids: Iterable<string>, awayMs: number): boolean {
    const idle = [...ids]
      .flatMap((id) => this.#rooms.live.get(id) ?? [])
      .filter((room) => this.#isIdle(room, awayMs));
    const unplayed = idle.find((room) => room.isUnplayed);
    if (unplayed) this.#rooms.abandon(unplayed);
    else
      for (const room of idle.slice(0, 1))
        this.#rooms.guard(room.id, () => room.referee?.cutShort('timed-out'));
    return idle.length > 0;
  }

  #isIdle({ isUnplayed, hasEnded, phase, seats }: Room, awayMs: number): boolean {
    if (hasEnded || seats.people().length > 1 || seats.awayMs(this.#world.now()) < awayMs) return false;
    return isUnplayed || (seats.count === 1 && phase !== 'playing' && (awayMs > 0 || !seats.isPresent(0)));
  }

  #findForgotten(): string[] {
    const nowMs = this.#world.now();
    if (nowMs - this.#forgotten.foundAtMs >= SEARCH_EVERY_MS) {
      const idle = [...this.#rooms.live.values()].filter((room) => this.#isIdle(room, RETURN_LIMIT_MS));
      this.#forgotten = {
        ids: idle.slice(0, this.#limits.roomsPerAddress).map(({ id }) => id),
        foundAtMs: nowMs,
      };
    }
    return this.#forgotten.ids;
  }
}

function hold(holdings: Holdings, holder: string, room: string): void {
  holdings.set(holder, (holdings.get(holder) ?? new Set<string>()).add(room));
}

function letGo(holdings: Holdings, holder: string, room: string): void {
  const held = holdings.get(holder);
  if (held?.delete(room) && held.size === 0) holdings.delete(holder);
}
