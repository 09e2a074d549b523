import { CompiledQuery, type DatabaseConnection, Kysely, SqliteIntrospector, sql } from 'kysely';
import type { LeaseDialect } from '../../../apps/server/src/cluster/leases.ts';
import type { Clock } from '../clock.ts';

/** As long as a node waits for PostgreSQL. */
export const TIMEOUT_MS = 10_000;

export const UNREACHABLE = new Error('The database is out of reach');

/** `refuses` fails at once. `swallows` holds all back until it is mended, or the node gives up. */
export type Fault = 'refuses' | 'swallows';

interface Cable {
  clock: Clock;
  fault(): Fault | undefined;
  /** Runs the node's work now, once it has thawed, or if it is dead never. */
  whenAwake(work: () => void): unknown;
  /** Hears of each transaction before any other begins. */
  committed(statements: string[], connection: DatabaseConnection): Promise<void>;
}

/** SQLite runs one transaction at a time, so no node can hold a lock that another must break. */
export const dialectOn = (nowMs: () => number): LeaseDialect => ({
  nowMs: () => sql`${nowMs()}`,
  label: () => sql`null`,
  endSessions: async () => {},
});

/**
 * A node's way to the shared database. A transaction, or a lone statement, takes a while to get there, happens at
 * one instant, and its answer takes a while to come back. Either can be lost.
 */
export function connectOver(db: Kysely<unknown>, cable: Cable): Kysely<unknown> {
  const executor = db.getExecutor();
  const { clock } = cable;

  const travel = () =>
    new Promise<void>((arrive, fail) => {
      const giveUpAtMs = clock.nowMs + TIMEOUT_MS;
      clock.after(clock.between(1, clock.oneIn(20) ? 150 : 10), function attempt() {
        const fault = cable.fault();
        if (fault === 'swallows' && clock.nowMs < giveUpAtMs) return clock.after(100, attempt);
        return cable.whenAwake(() => (fault ? fail(UNREACHABLE) : arrive()));
      });
    });

  const borrow = () =>
    new Promise((lend) =>
      executor.provideConnection((shared) => new Promise((giveBack) => lend({ shared, giveBack }))),
    );
  const command = (text: string) => (connection) => connection.executeQuery(CompiledQuery.raw(text));

  const driver = {
    async init() {},
    async acquireConnection() {
      await travel();
      const { shared, giveBack } = await borrow();
      const statements: string[] = [];
      return {
        executeQuery(query: CompiledQuery) {
          statements.push(query.sql);
          return shared.executeQuery(query);
        },
        async finish() {
          if (statements.at(-1) !== 'rollback') await cable.committed(statements, shared);
          giveBack();
        },
      };
    },
    beginTransaction: command('begin'),
    commitTransaction: command('commit'),
    rollbackTransaction: command('rollback'),
    releaseConnection: (connection) => connection.finish().then(travel),
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => executor.adapter,
      createQueryCompiler: () => executor,
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
