import { type RawBuilder, sql } from 'kysely';
import { fileJournal } from '../store/journal.ts';
import { type Opening, writeOpening } from '../store/journal-pages.ts';
import type { Database } from '../store/tables.ts';
import { takeLock } from '../store/transactions.ts';

// A node's lease is its row in `nodes`, and the row's id is its fencing number, which is never given twice.
// Every write to a room locks that row first. Once it has lapsed another node may delete it, and no write follows.

export const LEASE_MS = 3000;
const ROOMS_PER_ADOPTION = 200;

export interface NodeAddress {
  id: number;
  url: string;
}

export interface Membership {
  nodes: (NodeAddress & { hasLapsed: boolean })[];
  hasOrphans: boolean;
}

/** What these queries need beyond plain SQL. A simulation brings its own. */
export interface LeaseDialect {
  /** Only the database's clock counts, so the nodes' need not agree. */
  nowMs(): RawBuilder<number>;
  /** Marks the running transaction as this node's. */
  label(node: number): RawBuilder<unknown>;
  /** Breaks off the transactions with this node's label, if the condition holds. */
  endSessions(db: Database, node: number, condition: RawBuilder<unknown>): Promise<unknown>;
}

/** A pool of connections, with the dialect that it speaks. */
export interface LeaseDatabase {
  db: Database;
  dialect: LeaseDialect;
}

const expiry = ({ nowMs }: LeaseDialect) => sql<number>`${nowMs()} + ${LEASE_MS}`;
/** A lease that ends far ahead was last renewed before the clock was set back. */
const hasLapsed = ({ nowMs }: LeaseDialect) =>
  sql<boolean>`expires_at - ${nowMs()} not between 0 and ${2 * LEASE_MS}`;

export const takeLease = ({ db, dialect }: LeaseDatabase, url: string): Promise<number> =>
  db.transaction().execute(async (tx) => {
    const id = await takeLock(tx, 'nodes');
    await tx
      .insertInto('nodes')
      .values({ id, url, expires_at: expiry(dialect) })
      .execute();
    return id;
  });

export const listNodes = ({ db, dialect }: LeaseDatabase): Promise<Membership['nodes']> =>
  db
    .selectFrom('nodes')
    .select(['id', 'url', hasLapsed(dialect).as('hasLapsed')])
    .orderBy('id')
    .execute();

/** A node that is missing from the answer has lost its lease. */
export async function renewLease(on: LeaseDatabase, node: number): Promise<Membership> {
  const { db, dialect } = on;
  await db
    .updateTable('nodes')
    .set({ expires_at: expiry(dialect) })
    .where('id', '=', node)
    .execute();
  return { nodes: await listNodes(on), hasOrphans: (await orphans(db).limit(1).execute()).length > 0 };
}

/** A transaction that commits before the node's lease ends, or not at all. */
export const underLease = <Answer>(
  { db, dialect }: LeaseDatabase,
  node: number,
  work: (tx: Database, node: number) => Promise<Answer>,
): Promise<Answer> =>
  db.transaction().execute(async (tx) => {
    const lease = await tx
      .selectFrom('nodes')
      .select(dialect.label(node).as('label'))
      .where('id', '=', node)
      // The weakest lock: it holds off a delete, but not a renewal.
      .forKeyShare()
      .executeTakeFirst();
    if (!lease) throw new Error('This node has lost its lease');
    return work(tx, node);
  });

/** Ends a node's own lease. Its rooms become orphans, with all their pages filed. */
export const giveUpLease = ({ db }: LeaseDatabase, node: number): Promise<void> =>
  endLease(db, node, sql`true`);

/** The same for another node, unless it has renewed in the meantime. */
export async function revokeLease({ db, dialect }: LeaseDatabase, node: number): Promise<void> {
  // It may be frozen in the middle of a write, and hold its lock.
  const isDue = hasLapsed(dialect);
  await dialect.endSessions(db, node, sql`exists (select from nodes where id = ${node} and ${isDue})`);
  await endLease(db, node, isDue);
}

const endLease = (db: Database, node: number, isDue: RawBuilder<boolean>): Promise<void> =>
  db.transaction().execute(async (tx) => {
    const ended = await tx.deleteFrom('nodes').where('id', '=', node).where(isDue).returning('id').execute();
    if (ended.length === 0) return;
    await fileJournal(tx, node);
    await tx.deleteFrom('journal').where('node', '=', node).execute();
    await tx.updateTable('live_rooms').set({ owner: null }).where('owner', '=', node).execute();
  });

/** False if a room with this id lives already. */
export const claimRoom = (on: LeaseDatabase, node: number, opening: Opening): Promise<boolean> =>
  underLease(on, node, async (tx) => {
    const claimed = await tx
      .insertInto('live_rooms')
      .values({ id: opening.header.id, opening: writeOpening(opening), owner: node })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    return claimed.length > 0;
  });

const orphans = (db: Database) => db.selectFrom('live_rooms').select('id').where('owner', 'is', null);

/** Takes a batch of orphans, until the node has an even share of all rooms, and gives their ids. */
export const adoptRooms = (on: LeaseDatabase, node: number): Promise<string[]> =>
  underLease(on, node, async (tx) => {
    const share = sql`ceil(count(*) / (select count(*) + 0.0 from nodes))`;
    const { lacking } = await tx
      .selectFrom('live_rooms')
      .select(sql<number>`cast(${share} - count(*) filter (where owner = ${node}) as integer)`.as('lacking'))
      .executeTakeFirstOrThrow();
    if (lacking <= 0) return [];
    const batch = await orphans(tx)
      .limit(Math.min(lacking, ROOMS_PER_ADOPTION))
      .forUpdate()
      .skipLocked()
      .execute();
    const ids = batch.map(({ id }) => id);
    if (ids.length === 0) return [];
    await tx
      .updateTable('live_rooms')
      .set((eb) => ({ owner: node, term: eb('term', '+', 1) }))
      .where('id', 'in', ids)
      .execute();
    return ids;
  });

/** Undefined unless the room is live. Its owner may be gone: then it is between owners. */
export async function findOwner(
  { db }: LeaseDatabase,
  room: string,
): Promise<NodeAddress | 'nobody' | undefined> {
  const row = await db
    .selectFrom('live_rooms')
    .leftJoin('nodes', 'nodes.id', 'owner')
    .select(['nodes.id', 'url'])
    .where('live_rooms.id', '=', room)
    .executeTakeFirst();
  return row && (row.id === null || row.url === null ? 'nobody' : { id: row.id, url: row.url });
}
