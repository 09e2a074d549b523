import { tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { limitsFor } from '../../apps/server/src/limits.ts';
import { Refused } from '../../apps/server/src/refused.ts';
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
  readonly db;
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
  #held: (() => unknown)[] | undefined;

  private constructor(clock: Clock, db, limits) {
    this.clock = clock;
    this.db = db;
    this.store = storeOn(db);
    this.#limits = { ...limitsFor({ roomsPerAddress: 200, maxRooms: 1000 }), ...limits };
  }

  static async boot(seed = 1, limits = {}) {
    const db = openSqlite(':memory:');
    await migrate(db);
    const host = new Host(new Clock(seed), db, limits);
    await host.start();
    return host;
  }

  async start() {
    const { clock } = this;
    const process = { isAlive: true };
    this.#process = process;
    const write = { ...this.store.write };
    const arcade = new Arcade({
      world: clock.world,
      store: { ...this.store, write },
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
    await arcade.watchPlayers();
    await arcade.rooms.restore();
    for (const name of ['flush', 'fileShard', 'saveRuns', 'probeWrite']) {
      write[name] = (value) => {
        // What crosses to the store's thread is a copy.
        const copy = structuredClone(value);
        return this.#write(process, () => this.store.write[name](copy));
      };
    }
    this.arcade = arcade;
    clock.every(
      SWEEP_EVERY_MS,
      () => this.arcade === arcade && Promise.resolve(this.#held ?? arcade.sweep()),
    );
  }

  /** The process stands still, as on a machine that is suspended. */
  async freeze(durationMs: number) {
    this.#held = [];
    await this.clock.pass(durationMs);
    const held = this.#held;
    this.#held = undefined;
    for (const work of held) this.clock.after(0, work);
  }

  /** Does the server's work now, or once it has thawed. */
  whenAwake(work: () => unknown) {
    return this.#held ? this.#held.push(work) : work();
  }

  /** The ids of the rooms in the journal. */
  journaled() {
    return this.store.read.listLiveRooms('');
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

  newPlayer(name: string | null = null) {
    return addPlayer(this, name);
  }

  async openRoom(player, game: string, mode: string, address = 'here') {
    if (!this.arcade) throw new Error('The server is down');
    return this.arcade.openRoom({ game, mode }, player, address);
  }

  /** A room for these players: one that the first opens, or a quick match. */
  async meet(players, game: string, mode: string, isQuick: boolean) {
    if (!isQuick) return this.openRoom(players[0], game, mode);
    const ids = [];
    for (const player of players)
      ids.push(await this.arcade.matchmaker.quickMatch({ game, mode }, player, 'here'));
    return ids[0];
  }

  /** A player's, or with no player a stranger's, way into a room. */
  networkTo(room: string, player?, roundTripMs = 40) {
    const enter = async (peer) => {
      const { arcade } = this;
      const found = await arcade
        ?.findRoom(room, { address: 'here', player: player?.id })
        .catch((error) => error);
      if (found instanceof Refused) return found.code === 'room-failed' && found.code;
      if (found instanceof Error) throw found;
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
        try {
          if (disk !== 'fails') await write();
        } catch (error) {
          return reject(error);
        }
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

export async function addPlayer({ clock, db, store }, name: string | null) {
  const id = newId(clock.world);
  await store.write.createPlayers([id, id, clock.world.date()]);
  if (name) await db.updateTable('players').set({ name }).where('id', '=', id).execute();
  return { id, name, tag: tagOf(id) };
}

const DISK_FAULT = new Error('The disk is full');
