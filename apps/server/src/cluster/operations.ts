import { sql } from 'kysely';
import { type Flush, fileJournal, NO_NODE, writeFlush } from '../store/journal.ts';
import type { Opening } from '../store/journal-pages.ts';
import { type FinishedRun, writeRuns } from '../store/runs.ts';
import { storeOn } from '../store/store.ts';
import type { Database } from '../store/tables.ts';
import {
  adoptRooms,
  claimRoom,
  findOwner,
  findOwnHost,
  giveUpLease,
  LEASE_MS,
  listNodes,
  renewLease,
  revokeLease,
  takeLease,
  underLease,
} from './leases.ts';
import { connect } from './postgres.ts';

const ANSWER_WITHIN_MS = 10_000;

export type Operations = ReturnType<typeof operationsOn>;

/** All that a node asks of PostgreSQL: the store, with its journal under the lease. It runs on the store's thread. */
export function operationsOn(url: string) {
  const poolOf = (max: number) =>
    connect(url, { max, query_timeout: ANSWER_WITHIN_MS, idle_in_transaction_session_timeout: LEASE_MS });
  // Apart, so that neither a read nor a renewal waits for a connection behind a blocked write.
  const pools = { reads: poolOf(4), writes: poolOf(3), rooms: poolOf(3), queues: poolOf(2) };
  const { reads, writes, rooms, queues } = pools;
  const turns = new Map<string, () => void>();
  let node = NO_NODE;

  return {
    ...storeOn(reads).read,
    ...storeOn(writes).write,
    flush: (flush: Flush) => underLease(rooms, node, (tx, held) => writeFlush(tx, flush, held)),
    saveRuns: (runs: FinishedRun[]) => underLease(writes, node, (tx) => writeRuns(tx, runs)),
    compactJournal: (drawer?: number) => underLease(rooms, node, (tx, held) => fileJournal(tx, held, drawer)),
    async takeLease(ownUrl: string): Promise<number> {
      node = await takeLease(rooms, ownUrl);
      return node;
    },
    renewLease: () => renewLease(rooms, node),
    giveUpLease: () => giveUpLease(rooms, node),
    revokeLease: (other: number) => revokeLease(rooms, other),
    adoptRooms: () => adoptRooms(rooms, node),
    claimRoom: (opening: Opening) => claimRoom(writes, node, opening),
    listNodes: () => listNodes(reads),
    findOwner: (room: string) => findOwner(reads, room),
    findOwnHost: () => findOwnHost(reads),

    /** Waits until no other node has this queue's turn, and keeps it until `endTurn`. */
    takeTurn: (queue: string): Promise<void> =>
      new Promise((taken, failed) => {
        const hold = async (tx: Database): Promise<void> => {
          await sql`select pg_advisory_xact_lock(hashtext(${queue}))`.execute(tx);
          taken();
          await new Promise<void>((end) => turns.set(queue, end));
        };
        queues.transaction().execute(hold).catch(failed);
      }),
    async endTurn(queue: string): Promise<void> {
      turns.get(queue)?.();
      turns.delete(queue);
    },
    async close(): Promise<void> {
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
    },
  };
}
