import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table journal rename column drawer to shard`,
  sql`alter table live_rooms add column fault text`,
  // Older pages keep the 0, and so come before any snapshot.
  sql`alter table room_pages add column time_ms integer not null default 0`,
  sql`create index room_pages_by_time on room_pages (room, time_ms)`,
  sql`create table room_snapshots (
    room text primary key references live_rooms on delete cascade,
    time_ms integer not null,
    snapshot bytea not null
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
  const { rows } = await sql<{ id: string; opening: string }>`select id, opening from live_rooms`.execute(db);
  for (const { id, opening } of rows) {
    const nameless = opening.replaceAll(/"name":"(?:[^"\\]|\\.)*"/g, '"name":null');
    await sql`update live_rooms set opening = ${nameless} where id = ${id}`.execute(db);
  }
}
