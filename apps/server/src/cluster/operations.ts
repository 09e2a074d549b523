import { sql } from 'kysely';
import { type Flush, NO_NODE, writeFiled, writeFlush } from '../store/journal.ts';
import type { Opening } from '../store/journal-pages.ts';
import { connect } from '../store/postgres.ts';
import { type FinishedRun, writeRuns } from '../store/runs.ts';
import { operationsBy } from '../store/store.ts';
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

const ANSWER_WITHIN_MS = 10_000;

export type Operations = ReturnType<typeof operationsOn>;

/** All that a node asks of PostgreSQL: the store, with its journal under the lease. It runs on the store's thread. */
export function operationsOn(url: string) {
  const poolOf = (max: number) =>
    connect(url, { max, query_timeout: ANSWER_WITHIN_MS, idle_in_transaction_session_timeout: LEASE_MS });
  // One for each of the store's lanes. Results and accounts take turns at the standings lock anyway.
  const pools = {
    lookups: poolOf(2),
    logs: poolOf(1),
    browsing: poolOf(3),
    journal: poolOf(3),
    arrivals: poolOf(2),
    results: poolOf(1),
    accounts: poolOf(1),
    queues: poolOf(2),
  };
  const { lookups, journal, arrivals, results, queues } = pools;
  const { read, write } = operationsBy((lane, operation) => operation(pools[lane]));
  const turns = new Map<string, () => void>();
  let node = NO_NODE;

  return {
    ...read,
    ...write,
    flush: (flush: Flush) => underLease(journal, node, (tx, held) => writeFlush(tx, flush, held)),
    saveRuns: (runs: FinishedRun[]) => underLease(results, node, (tx) => writeRuns(tx, runs)),
    fileShard: (shard: number) => underLease(results, node, (tx, held) => writeFiled(tx, held, shard)),
    async takeLease(ownUrl: string): Promise<number> {
      node = await takeLease(journal, ownUrl);
      return node;
    },
    renewLease: () => renewLease(journal, node),
    giveUpLease: () => giveUpLease(journal, node),
    revokeLease: (other: number) => revokeLease(journal, other),
    adoptRooms: () => adoptRooms(journal, node),
    claimRoom: (opening: Opening) => claimRoom(arrivals, node, opening),
    listNodes: () => listNodes(lookups),
    findOwner: (room: string) => findOwner(lookups, room),
    findOwnHost: () => findOwnHost(lookups),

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
