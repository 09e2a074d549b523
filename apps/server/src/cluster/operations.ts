import { sql } from 'kysely';
import { connect } from '../store/postgres.ts';
import type { Database } from '../store/tables.ts';
import { BROWSED_AT_ONCE, leasedOperations } from './leased-operations.ts';
import { LEASE_MS, type LeaseDialect } from './leases.ts';

const ANSWER_WITHIN_MS = 10_000;

const labelOf = (node: number): string => `hoofbeat node ${node}`;

export const POSTGRES: LeaseDialect = {
  nowMs: () => sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`,
  label: (node) => sql`set_config('application_name', ${labelOf(node)}, true)`,
  endSessions: (db, node, condition) =>
    sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and application_name = ${labelOf(node)} and ${condition}`.execute(
      db,
    ),
};

export type Operations = ReturnType<typeof operationsOn>;

/** All that a node asks of PostgreSQL. It runs on the store's thread. */
export function operationsOn(url: string) {
  const poolOf = (max: number, { keepsPlans = false } = {}) =>
    connect(url, {
      max,
      keepsPlans,
      query_timeout: ANSWER_WITHIN_MS,
      // Or each statement that was given up would keep one of the database's connections.
      statement_timeout: ANSWER_WITHIN_MS,
      idle_in_transaction_session_timeout: LEASE_MS,
    });
  // One for each of the store's lanes. A node stores one batch of results at a time, and accounts take turns.
  const pools = {
    lookups: poolOf(2, { keepsPlans: true }),
    logs: poolOf(1),
    browsing: poolOf(BROWSED_AT_ONCE, { keepsPlans: true }),
    journal: poolOf(3),
    arrivals: poolOf(2),
    results: poolOf(1),
    accounts: poolOf(1),
    queues: poolOf(2),
  };
  const { lookups, queues } = pools;
  const unlocks = new Map<string, () => void>();

  return {
    ...leasedOperations((lane) => pools[lane], POSTGRES),

    /** Where the database sees this machine, which is most likely where the other nodes do. */
    async findOwnHost(): Promise<string> {
      const { rows } = await sql<{ host: string | null }>`select host(inet_client_addr()) as host`.execute(
        lookups,
      );
      return rows[0]?.host ?? '127.0.0.1';
    },
    /** Waits until no other node has this queue's lock, and keeps it until `unlockQueue`. */
    lockQueue: (queue: string): Promise<void> =>
      new Promise((taken, failed) => {
        const hold = async (tx: Database): Promise<void> => {
          await sql`select pg_advisory_xact_lock(hashtext(${queue}))`.execute(tx);
          taken();
          await new Promise<void>((end) => unlocks.set(queue, end));
        };
        queues.transaction().execute(hold).catch(failed);
      }),
    async unlockQueue(queue: string): Promise<void> {
      unlocks.get(queue)?.();
      unlocks.delete(queue);
    },
    async close(): Promise<void> {
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
    },
  };
}
