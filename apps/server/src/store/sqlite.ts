import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from './tables.ts';

/** How long a write waits for another process's. */
export const BUSY_MS = 2000;

export const databaseFileIn = (dataDir: string): string => join(dataDir, 'hoofbeat.db');

/** SQLite can roll a change of tables back, but Kysely would migrate it without a transaction. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * A transaction that reads first and writes later fails at once if another process has written in between.
 * So each takes the write lock as it begins, except those with an isolation level, which only read.
 */
class LockingDriver extends SqliteDriver {
  readonly #sqlite: Sqlite.Database;

  constructor(config: SqliteDialectConfig, sqlite: Sqlite.Database) {
    super(config);
    this.#sqlite = sqlite;
  }

  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(settings?.isolationLevel ? 'begin' : 'begin immediate'));
  }

  /** On a full disk SQLite has rolled back already, and its complaint about a second time would hide that cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#sqlite.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** A write transaction has the whole file to itself, so the locks on rows that PostgreSQL needs are left out. */
class CompilerWithoutRowLocks extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier === 'Distinct') super.visitSelectModifier(node);
  }
}

export function openSqlite(file: string): Database {
  const sqlite = new Sqlite(file, { timeout: BUSY_MS });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // A page of a leaderboard touches hundreds of scattered pages, which would each cost a system call.
  sqlite.pragma('mmap_size = 2147418112');
  // What a player deletes must not stay readable in the file's free pages.
  sqlite.pragma('secure_delete = ON');
  // Kysely would prepare each statement anew every time.
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (text) => sqlite.prepare(text),
  });
  // A pragma may take effect as it is prepared, and not again.
  const prepare = (text: string) =>
    text.startsWith('pragma') ? sqlite.prepare(text) : statements.memo(text);
  const database = { prepare, close: () => void sqlite.close() };
  const dialect = new SqliteDialect({ database });
  dialect.createAdapter = () => new TransactionalAdapter();
  dialect.createQueryCompiler = () => new CompilerWithoutRowLocks();
  dialect.createDriver = () => new LockingDriver({ database }, sqlite);
  return new Kysely({ dialect });
}
