import { Kysely, PostgresDialect, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { keepPlans } from './kept-plans.ts';
import { migrate } from './migrate.ts';
import { urlsAsPsql } from './ssl-modes.ts';
import { type Database, withoutNul } from './tables.ts';

const CONNECT_WITHIN_MS = 5000;
const QUEUE_WITHIN_MS = 60_000;

/** A pool has one limit for making a connection and for waiting for a busy one. A crowd needs the second to be longer. */
class PromptClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_WITHIN_MS });
  }
}

class CompilerWithoutNul extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(withoutNul(value));
  }
}

function causeOf(error: unknown): string | undefined {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code;
}

type PoolConfig = pg.PoolConfig & { keepsPlans?: boolean };

export function connect(url: string, config: PoolConfig = {}): Database {
  const dialect = new PostgresDialect({ pool: () => openPool(urlsAsPsql(url), config) });
  dialect.createQueryCompiler = () => new CompilerWithoutNul();
  return new Kysely({ dialect });
}

/** A pool on the first of these URLs that connects. If none does, the next query tries them again. */
async function openPool([url, ...others]: string[], config: PoolConfig): Promise<pg.Pool> {
  const types = new pg.TypeOverrides();
  // The largest of them are dates in milliseconds.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    Client: PromptClient,
    connectionTimeoutMillis: QUEUE_WITHIN_MS,
    application_name: 'hoofbeat',
    types,
    ...config,
  });
  // A broken connection fails its query and is replaced. An event without a listener would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  // One whose query has timed out still waits for the answer, and so would every query after it.
  pool.on('release', (_, client) => {
    if ('readyForQuery' in client && !client.readyForQuery) void client.end();
  });
  if (config.keepsPlans) pool.on('connect', keepPlans);
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    if (others.length === 0) throw error;
    // Either try may be the one that names the cause.
    return openPool(others, config).catch((last) => {
      throw new Error([...new Set([error, last].map(causeOf))].join('; '));
    });
  }
}

/** Connects, and brings the tables up to date. No error of it repeats the URL, which may hold a password. */
export async function openPostgres(url: string, { create = true } = {}): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('DATABASE_URL must be an address such as postgres://user:password@host/database.');
  const db = connect(url);
  try {
    await migrate(db, { create });
    return db;
  } catch (error) {
    await db.destroy();
    throw new Error(`Cannot open the database at DATABASE_URL: ${causeOf(error)}.`);
  }
}
