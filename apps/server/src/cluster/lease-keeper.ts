import type { FastifyBaseLogger } from 'fastify';
import type { Rooms } from '../rooms/rooms.ts';
import type { World } from '../world.ts';
import { LEASE_MS, type Membership, type NodeAddress } from './leases.ts';
import type { Operations } from './operations.ts';

const RENEW_EVERY_MS = 500;
/** A node that cannot reach the database may be the only one. After this long it lets its players try the others. */
export const CUT_OFF_AFTER_MS = 15_000;
/** After an outage of the database every lease has lapsed. Each node gets this long to renew its own. */
export const GRACE_MS = LEASE_MS / 2;

export interface LeaseEvents {
  /** The lease holds, and these are all the nodes. */
  renewed(nodes: NodeAddress[]): void;
  failed(error: unknown): void;
}

/** Keeps a node's lease, takes over from nodes that lose theirs, and starts afresh when it has lost its own. */
export class LeaseKeeper {
  /** The fencing number, while the node believes that it has a lease. */
  id: number | undefined;
  readonly #database: Operations;
  readonly #world: World;
  readonly #logger: FastifyBaseLogger;
  #renewedAtMs = -Infinity;
  #inTouchSinceMs = 0;
  #isInDoubt = false;
  #takesOver = true;
  #isOver = false;
  #renewing: Promise<void> | undefined;
  #takingOver: Promise<void> | undefined;

  constructor(database: Operations, world: World, logger: FastifyBaseLogger) {
    this.#database = database;
    this.#world = world;
    this.#logger = logger;
  }

  async begin(url: string, rooms: Rooms, events: LeaseEvents): Promise<void> {
    await this.#renew(url, rooms, events);
    this.#renewing = this.#keepRenewing(url, rooms, events);
  }

  async stopTakingOver(): Promise<void> {
    this.#takesOver = false;
    await this.#takingOver;
  }

  /** Leaves the node's rooms to the others. If that fails, they take them when the lease lapses. */
  async end(): Promise<void> {
    this.#isOver = true;
    await this.#renewing;
    await this.#database
      .giveUpLease()
      .catch((err) => this.#logger.error({ err }, 'the rooms could not be handed over'));
  }

  async #keepRenewing(url: string, rooms: Rooms, events: LeaseEvents): Promise<void> {
    const { sleep } = this.#world;
    for (await sleep(RENEW_EVERY_MS); !this.#isOver; await sleep(RENEW_EVERY_MS)) {
      try {
        await this.#renew(url, rooms, events);
      } catch (error) {
        events.failed(error);
        if (this.#world.now() - this.#renewedAtMs > CUT_OFF_AFTER_MS) await this.#letGo(rooms);
      }
    }
  }

  async #renew(url: string, rooms: Rooms, events: LeaseEvents): Promise<void> {
    if (this.id === undefined) {
      await this.#database.giveUpLease();
      this.id = await this.#database.takeLease(url);
    }
    const membership = await this.#database.renewLease();
    if (this.#isInDoubt || !membership.nodes.some(({ id }) => id === this.id)) {
      await this.#letGo(rooms);
      return this.#renew(url, rooms, events);
    }
    const nowMs = this.#world.now();
    if (nowMs - this.#renewedAtMs > LEASE_MS - GRACE_MS) this.#inTouchSinceMs = nowMs;
    this.#renewedAtMs = nowMs;
    events.renewed(membership.nodes);
    // Renewals go on meanwhile, since rebuilding thousands of rooms takes longer than a lease.
    this.#takingOver ??= this.#takeOver(membership, rooms)
      .catch((err) => this.#logger.error({ err }, 'rooms could not be taken over'))
      .finally(() => {
        this.#takingOver = undefined;
      });
  }

  async #takeOver({ nodes, hasOrphans }: Membership, rooms: Rooms): Promise<void> {
    const isPastGrace = this.#renewedAtMs - this.#inTouchSinceMs >= GRACE_MS;
    const lapsed = nodes.filter(({ id, hasLapsed }) => hasLapsed && isPastGrace && id !== this.id);
    for (const { id, url } of lapsed) {
      this.#logger.warn({ node: id, url }, "a node's lease has lapsed");
      await this.#database.revokeLease(id);
    }
    if (!hasOrphans && lapsed.length === 0) return;
    while (this.#takesOver && this.id !== undefined) {
      try {
        const adopted = await this.#database.adoptRooms();
        if (adopted.length === 0) return;
        await rooms.rebuild(adopted);
      } catch (error) {
        // The node may own rooms now that it does not know.
        this.#isInDoubt = true;
        throw error;
      }
    }
  }

  /** Nothing from under one lease may be written under the next, so all work in progress ends first. */
  async #letGo(rooms: Rooms): Promise<void> {
    if (this.id === undefined) return;
    this.#logger.warn({ node: this.id }, 'this node has lost its lease, and lets its rooms go');
    this.id = undefined;
    await this.#takingOver;
    await rooms.letGo();
    this.#isInDoubt = false;
  }
}
