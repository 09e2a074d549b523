import { pick } from '@hoofbeat/shared/engine/random.ts';
import { CompiledQuery } from 'kysely';
import { storeOn } from '../../../apps/server/src/store/store.ts';
import type { Clock } from '../clock.ts';
import { addPlayer } from '../host.ts';
import type { Fault } from './database.ts';
import { Node } from './node.ts';

const ROOM_WRITE = /^(insert into|update|delete from) "(live_rooms|journal|room_\w+|runs)"/;

/** Nodes on one database, behind a balancer. It checks the database after each of their transactions. */
export class Cluster {
  readonly clock: Clock;
  readonly db;
  readonly store;
  /** Every process that there has been. */
  readonly nodes: Node[] = [];
  /** Broken promises, and faults of the nodes' own. */
  readonly failures: unknown[] = [];
  /** Of the database itself. */
  fault: Fault | undefined;
  /** How far the database's clock has been set ahead. */
  clockStepMs = 0;
  /** As the database has them: the URL of each lease, and the lease of each live room. */
  leases = new Map<number, string>();
  owners = new Map<string, number | null>();
  readonly #finished = new Set<string>();

  constructor(clock: Clock, db) {
    this.clock = clock;
    this.db = db;
    this.store = storeOn(db);
  }

  readonly databaseMs = () => this.clock.world.date() + this.clockStepMs;

  get serving() {
    return this.nodes.filter(({ state }) => state === 'serving');
  }

  /** A late seal of a former owner takes its place by its time. */
  get seals() {
    return {
      get: (room: string) =>
        this.nodes.flatMap(({ seals }) => seals.get(room) ?? []).sort((a, b) => a.timeMs - b.timeMs),
    };
  }

  /** Every lease is a serving node's, and every live room is being played by its owner alone. */
  get isSettled() {
    const { serving, leases, owners } = this;
    return (
      leases.size === serving.length &&
      serving.every(({ keeper, arcade }) => {
        const owned = [...owners.keys()].filter((room) => owners.get(room) === keeper.id);
        const { live } = arcade.rooms;
        return leases.has(keeper.id) && owned.length === live.size && owned.every((room) => live.has(room));
      }) &&
      [...owners.values()].every((owner) => leases.has(owner))
    );
  }

  startNode() {
    this.nodes.push(new Node(this, `node ${this.nodes.length}`));
  }

  newPlayer(name: string | null = null) {
    return addPlayer(this, name);
  }

  async meet([player], game: string, mode: string) {
    let id: string;
    pick(this.clock.random, this.serving)
      .arcade.openRoom({ game, mode }, player, 'here')
      .then((opened) => {
        id = opened;
      });
    await this.clock.until(() => id, 'a room');
    return id;
  }

  /** Each dial goes to any node, which keeps it if it has the room, and else passes it on to the owner. */
  networkTo(room: string, player, roundTripMs: number) {
    const dial = (events) => {
      const { serving } = this;
      const entry = serving.length > 0 ? pick(this.clock.random, serving) : undefined;
      if (!entry) {
        this.clock.after(roundTripMs, () => events.close(1006, ''));
        return { send() {}, close() {} };
      }
      const owner = serving.find(({ url }) => url === this.leases.get(this.owners.get(room)));
      const node = entry.arcade.rooms.live.has(room) ? entry : (owner ?? entry);
      return node.dial(room, player, roundTripMs, events);
    };
    return { host: this, dial };
  }

  async check(node: Node, statements: string[], connection) {
    const ask = async (text: string) => (await connection.executeQuery(CompiledQuery.raw(text))).rows;
    if (statements.every((text) => /^(select|begin|commit)/.test(text))) return;
    const before = { leases: this.leases, owners: this.owners };
    this.leases = new Map((await ask('select * from nodes')).map(({ id, url }) => [id, url]));
    this.owners = new Map(
      (await ask('select id, owner from live_rooms')).map(({ id, owner }) => [id, owner]),
    );
    const finished = (await ask('select id from runs')).map(({ id }) => id);
    this.#checkWrite(node, statements, before, finished);
    this.#checkOwners();
  }

  #checkWrite({ url }: Node, statements: string[], { leases, owners }, finished: string[]) {
    const endsLease = statements.some((text) => text.startsWith('delete from "nodes"'));
    if (!endsLease && statements.some((text) => ROOM_WRITE.test(text)))
      this.#require([...leases.values()].includes(url), `${url} wrote after its lease had ended`);
    for (const [room, owner] of this.owners) {
      const former = owners.get(room);
      this.#require(
        owner === former || !this.leases.has(former),
        'a room was taken from a node with a lease',
      );
    }
    for (const room of finished) {
      this.#require(!this.owners.has(room), 'a finished run is live');
      if (this.#finished.has(room)) continue;
      this.#finished.add(room);
      this.#require(leases.get(owners.get(room)) === url, `${url} finished a run that was not its own`);
    }
  }

  /** A node without a lease may go on playing a room, until it learns that. It can store nothing. */
  #checkOwners() {
    for (const { keeper, arcade, state, url } of this.nodes) {
      if (state === 'dead' || !this.leases.has(keeper.id)) continue;
      for (const room of arcade.rooms.live.keys())
        this.#require(
          !this.owners.has(room) || this.owners.get(room) === keeper.id,
          `${url} plays a room that is not its own`,
        );
    }
  }

  #require(holds: boolean, broken: string) {
    if (!holds) this.failures.push(new Error(broken));
  }
}
