import { tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { limitsFor } from '../../apps/server/src/limits.ts';
import { Arcade } from '../../apps/server/src/rooms/arcade.ts';
import { SWEEP_EVERY_MS } from '../../apps/server/src/rooms/clock/sweep-schedule.ts';
import { migrate } from '../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import { newId } from '../../apps/server/src/world.ts';
import { Clock } from './clock.ts';
import { Network } from './network.ts';
import { Page } from './page.ts';

/** The real rooms and store, in a process that can be crashed and on a disk that can be made to fail. */
export class Host {
  readonly clock: Clock;
  readonly store;
  arcade: Arcade | undefined;
  /** `lies` stores a write and then reports a failure. */
  disk: 'works' | 'blocks' | 'fails' | 'lies' = 'works';
  readonly counts = { correction: 0, desync: 0 };
  /** Faults of the server's own. */
  readonly failures: unknown[] = [];
  /** Every seal that left the server, by room. */
  readonly seals = new Map<string, { timeMs: number; digest: number }[]>();
  readonly sockets = new Set<{ cut(): void }>();
  readonly #limits;
  #process = { isAlive: false };

  private constructor(clock: Clock, store, limits) {
    this.clock = clock;
    this.store = store;
    this.#limits = { ...limitsFor({ roomsPerAddress: 200, maxRooms: 1000 }), ...limits };
  }

  static async boot(seed = 1, limits = {}) {
    const db = openSqlite(':memory:');
    await migrate(db);
    const host = new Host(new Clock(seed), storeOn(db), limits);
    await host.start();
    return host;
  }

  async start() {
    const { clock } = this;
    const process = { isAlive: true };
    this.#process = process;
    const flush = (unsaved) => this.#write(process, () => this.store.write.flush(unsaved));
    const arcade = new Arcade({
      world: clock.world,
      // What crosses to the store's thread is a copy.
      store: {
        ...this.store,
        write: { ...this.store.write, flush: (unsaved) => flush(structuredClone(unsaved)) },
      },
      limits: this.#limits,
      dailyKey: 'simulated',
      monitor: {
        count: (event) => this.counts[event]++,
        sealed() {},
        stored() {},
        failed: (_what, error) => error === DISK_FAULT || this.failures.push(error),
      },
      seatBot: (header, level, attach) => {
        const network = new Network(this, {
          roundTripMs: 0,
          enter: async (peer) => process.isAlive && attach(peer),
        });
        const bot = new Page(network, header.game);
        bot.play(level);
        clock.every(1000, () => process.isAlive || bot.close());
      },
    });
    await arcade.rooms.restore();
    this.arcade = arcade;
    clock.every(
      SWEEP_EVERY_MS,
      () => process.isAlive && (this.arcade === arcade ? arcade.rooms.sweep() : false),
    );
  }

  crash() {
    this.#process.isAlive = false;
    this.arcade = undefined;
    for (const socket of this.sockets) socket.cut();
  }

  async shutDown() {
    let isDone = false;
    this.arcade?.rooms.handOver().then(() => {
      isDone = true;
    });
    this.arcade = undefined;
    await this.clock.until(() => isDone, 'the shutdown');
    this.crash();
  }

  async newPlayer() {
    const id = newId(this.clock.world);
    await this.store.write.createPlayer(id, id, this.clock.world.date());
    return { id, name: null, tag: tagOf(id) };
  }

  async openRoom(player, game: string, mode: string, address = 'here') {
    if (!this.arcade) throw new Error('The server is down');
    return this.arcade.openRoom({ game, mode }, player, address);
  }

  /** A player's, or with no player a stranger's, way into a room. */
  networkTo(room: string, player?, roundTripMs = 40) {
    const enter = async (peer) => {
      const { arcade } = this;
      const found = await arcade?.rooms.find(room);
      return arcade && (found ? arcade.admit(found, player, peer) : 'unknown-room');
    };
    return new Network(this, { room, roundTripMs, enter });
  }

  #write(process, write: () => Promise<void>) {
    const { clock } = this;
    return new Promise<void>((resolve, reject) => {
      const attempt = async () => {
        const { disk } = this;
        if (!process.isAlive) return;
        if (disk === 'blocks') return clock.after(100, attempt);
        if (disk !== 'fails') await write();
        // A crash can fall between a write and the news of it.
        clock.after(
          clock.between(0, 30),
          async () => process.isAlive && (disk === 'works' ? resolve() : reject(DISK_FAULT)),
        );
      };
      clock.after(clock.between(0, 30), attempt);
    });
  }
}

const DISK_FAULT = new Error('The disk is full');
