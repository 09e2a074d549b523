import { type Kysely, sql } from 'kysely';

// Only SQL that SQLite and PostgreSQL read alike. Times are milliseconds since 1970.
const statements = [
  sql`create table secrets (name text primary key, value text not null)`,

  sql`create table players (
    id text primary key,
    token_hash text not null unique,
    name text,
    created_at bigint not null
  )`,

  sql`create table live_rooms (id text primary key, opening text not null)`,
  sql`create table journal (id bigint primary key, pages text not null)`,
  sql`create table room_pages (
    room text not null references live_rooms on delete cascade,
    journal_id bigint not null,
    page text not null,
    primary key (room, journal_id)
  )`,

  sql`create table runs (
    id text primary key,
    game text not null,
    mode text not null,
    version integer not null,
    options text not null,
    day text,
    result text not null,
    ranked integer not null,
    ended_at bigint not null,
    replay bytea not null
  )`,
  sql`create table run_seats (
    run text not null references runs on delete cascade,
    seat integer not null,
    player text,
    bot text,
    primary key (run, seat)
  )`,
  sql`create index run_seats_by_player on run_seats (player)`,

  sql`create table scores (
    run text primary key references runs on delete cascade,
    player text not null references players,
    board text not null,
    score integer not null,
    ended_at bigint not null
  )`,
  sql`create index scores_by_player on scores (player, board)`,
  sql`create table bests (
    board text not null,
    player text not null references players,
    score integer not null,
    ended_at bigint not null,
    run text not null,
    primary key (board, player)
  )`,
  sql`create index bests_by_rank on bests (board, score desc, ended_at, run)`,
  sql`create table score_counts (
    board text not null,
    score integer not null,
    players integer not null,
    primary key (board, score)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
