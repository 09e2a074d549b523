import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table rule_fingerprints (
    game text not null,
    version integer not null,
    fingerprint text not null,
    primary key (game, version)
  )`,
  sql`create index runs_by_version on runs (game, version, ended_at)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
