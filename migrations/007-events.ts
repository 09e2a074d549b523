import { type Kysely, sql } from 'kysely';

// Events and who takes part. A score event's results are its rows in `tries`.

const statements = [
  sql`create table events (
    id text primary key,
    title text not null,
    game text not null,
    mode text not null,
    options text not null,
    level text,
    kind text not null,
    measure text not null,
    programs integer not null,
    minutes integer not null,
    tries integer,
    host text references players on delete set null,
    host_key_hash text,
    host_key_expires_at bigint,
    is_locked integer not null default 0,
    hidden integer not null default 0,
    created_at bigint not null,
    started_at bigint,
    ends_at bigint,
    closes_at bigint
  )`,
  sql`create index events_by_host on events (host)`,
  sql`create index events_by_end on events (ends_at)`,
  sql`create table participants (
    event text not null references events on delete cascade,
    player text not null references players on delete cascade,
    name text not null,
    is_name_locked integer not null default 0,
    is_removed integer not null default 0,
    joined_at bigint not null,
    is_resting integer not null default 0,
    free_since bigint not null default 0,
    room text,
    called_at bigint not null default 0,
    last_game text,
    games integer not null default 0,
    wins integer not null default 0,
    draws integer not null default 0,
    won_run text,
    won_at bigint,
    primary key (event, player)
  )`,
  sql`create index participants_by_player on participants (player, joined_at)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
