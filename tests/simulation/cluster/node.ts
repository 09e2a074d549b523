import { ClusterDirectory } from '../../../apps/server/src/cluster/directory.ts';
import { LeaseKeeper } from '../../../apps/server/src/cluster/lease-keeper.ts';
import { leasedOperations } from '../../../apps/server/src/cluster/leased-operations.ts';
import { limitsFor } from '../../../apps/server/src/limits.ts';
import { Refused } from '../../../apps/server/src/refused.ts';
import { Arcade } from '../../../apps/server/src/rooms/arcade.ts';
import { SWEEP_EVERY_MS } from '../../../apps/server/src/rooms/clock/sweep-schedule.ts';
import { Network } from '../network.ts';
import type { Cluster } from './cluster.ts';
import { connectOver, dialectOn, type Fault, UNREACHABLE } from './database.ts';

/** One process of a cluster: the real lease keeper, queries and rooms. */
export class Node {
  readonly url: string;
  readonly clock;
  readonly arcade: Arcade;
  readonly keeper: LeaseKeeper;
  /** What it asks of the database. A test may replace one. */
  readonly operations;
  readonly sockets = new Set<{ cut(): void }>();
  readonly seals = new Map<string, { timeMs: number; digest: number }[]>();
  state: 'starting' | 'serving' | 'stopping' | 'dead' = 'starting';
  /** Of its own way to the database. */
  fault: Fault | undefined;
  readonly #cluster: Cluster;
  #held: (() => unknown)[] | undefined;
  #overdue = 0;

  constructor(cluster: Cluster, url: string) {
    const { clock } = cluster;
    this.url = url;
    this.clock = clock;
    this.#cluster = cluster;
    // The nodes' clocks need not agree.
    const originMs = 1000 * clock.between(0, 1000);
    const world = {
      ...clock.world,
      now: () => originMs + clock.nowMs,
      sleep: (ms: number) => new Promise<void>((wake) => clock.after(ms, () => this.whenAwake(wake))),
    };
    const db = connectOver(cluster.db, {
      clock,
      fault: () => cluster.fault ?? this.fault,
      whenAwake: (work) => this.whenAwake(work),
      committed: (statements, connection) => cluster.check(this, statements, connection),
    });
    this.operations = leasedOperations(() => db, dialectOn(cluster.databaseMs));
    // What crosses to the store's thread is a copy.
    const database = new Proxy(this.operations, {
      get:
        (_, name) =>
        (...values) =>
          this.operations[name](...structuredClone(values)),
    });
    this.keeper = new LeaseKeeper(database, world, { warn() {}, error: ({ err }) => this.#failed(err) });
    this.arcade = new Arcade({
      world,
      store: { read: database, write: database },
      limits: limitsFor({ roomsPerAddress: 200, maxRooms: 1000 }),
      dailyKey: 'simulated',
      monitor: { count() {}, sealed() {}, stored() {}, failed: (_what, error) => this.#failed(error) },
      widen: (local) => new ClusterDirectory(local, database, this.keeper, undefined),
    });
    clock.after(0, () => this.whenAwake(() => this.#start().catch((error) => this.#die(error))));
  }

  get isFrozen() {
    return this.#held !== undefined;
  }

  /** The promise has the clock wait until all that the work wakes has come to rest. */
  async whenAwake(work: () => unknown) {
    if (this.#overdue > 0) this.#runInTurn(work);
    else this.#run(work);
  }

  #run(work: () => unknown) {
    if (this.state === 'dead') return;
    if (this.#held) this.#held.push(work);
    else Promise.resolve(work()).catch((error) => this.#failed(error));
  }

  /** What comes in the millisecond of a thaw must not overtake what was held, or a socket would lose its order. */
  #runInTurn(work: () => unknown) {
    this.#overdue++;
    this.clock.after(0, async () => {
      this.#overdue--;
      this.#run(work);
    });
  }

  freeze() {
    this.#held ??= [];
  }

  thaw() {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const work of held) this.#runInTurn(work);
  }

  kill() {
    this.state = 'dead';
    for (const socket of this.sockets) socket.cut();
  }

  /** As on SIGTERM. */
  shutDown() {
    if (this.state !== 'serving') return this.kill();
    this.state = 'stopping';
    return this.whenAwake(async () => {
      await this.keeper.stopTakingOver();
      await this.arcade.rooms.handOver().catch((error) => this.#failed(error));
      await this.keeper.end();
      this.kill();
    });
  }

  /** Opens a room, unless a fault gets in the way. */
  tryToOpen(player, game: string, mode: string) {
    return this.whenAwake(
      () => this.state === 'serving' && this.arcade.openRoom({ game, mode }, player, 'here'),
    );
  }

  dial(room: string, player, roundTripMs: number, events) {
    let isOpen = true;
    const enter = async (peer) => {
      const found = await this.arcade
        .findRoom(room, { address: 'here', player: player?.id })
        .catch((error) => this.#failed(error) ?? null);
      if (found === null || !isOpen || this.state !== 'serving') return false;
      return found ? this.arcade.admit(found, player, peer) : 'unknown-room';
    };
    const socket = new Network(this, { room, roundTripMs, enter }).dial(events);
    return {
      send: socket.send,
      close() {
        isOpen = false;
        socket.close();
      },
    };
  }

  async #start() {
    await this.arcade.watchPlayers();
    await this.keeper.begin(this.url, this.arcade.rooms, {
      renewed() {},
      failed: (error) => this.#failed(error),
    });
    this.state = 'serving';
    this.clock.every(SWEEP_EVERY_MS, () => {
      if (this.state !== 'serving') return false;
      return this.isFrozen || this.whenAwake(() => this.arcade.sweep());
    });
  }

  #die(error: unknown) {
    this.#failed(error);
    this.kill();
  }

  #failed(error) {
    const isMoving = error instanceof Refused && error.code === 'room-moving';
    if (![error, error.cause].includes(UNREACHABLE) && !isMoving && !/lost its lease/.test(error.message))
      this.#cluster.failures.push(error);
  }
}
