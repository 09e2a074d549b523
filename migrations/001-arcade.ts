import { type Kysely, sql } from 'kysely';

// Only SQL that SQLite and PostgreSQL read alike. Times are milliseconds since 1970.
const statements = [
  sql`create table secrets (name text primary key, value text not null)`,
  sql`create table locks (name text primary key, turns bigint not null)`,
  sql`insert into locks values ('standings', 0), ('nodes', 0)`,

  sql`create table players (
    id text primary key,
    name text,
    recovery_hash text,
    banned integer not null default 0,
    has_played integer not null default 0,
    created_at bigint not null
  )`,
  sql`create unique index players_by_recovery on players (recovery_hash) where recovery_hash is not null`,
  sql`create index idle_guests on players (created_at) where has_played = 0`,
  sql`create table tokens (
    hash text primary key,
    player text not null references players on delete cascade,
    created_at bigint not null
  )`,
  sql`create index tokens_by_player on tokens (player)`,
  sql`create table merged_players (
    id text primary key,
    player text not null references players on delete cascade
  )`,
  sql`create index merged_players_by_player on merged_players (player)`,

  sql`create table nodes (id bigint primary key, url text not null, expires_at bigint not null)`,
  sql`create table live_rooms (
    id text primary key,
    opening text not null,
    owner bigint,
    term integer not null default 0
  )`,
  sql`create index orphans on live_rooms (id) where owner is null`,
  sql`create table journal (
    node bigint not null,
    id bigint not null,
    drawer integer not null,
    pages text not null,
    primary key (node, id)
  )`,
  sql`create table room_pages (
    room text not null references live_rooms on delete cascade,
    term integer not null,
    journal_id bigint not null,
    page text not null,
    primary key (room, term, journal_id)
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
    player text references players,
    bot text,
    rating_change text,
    ended_at bigint not null,
    primary key (run, seat)
  )`,
  sql`create index run_seats_by_player on run_seats (player, ended_at, run)`,
  sql`create table bot_records (
    player text not null references players on delete cascade,
    game text not null,
    mode text not null,
    level text not null,
    won integer not null,
    drawn integer not null,
    lost integer not null,
    primary key (player, game, mode, level)
  )`,

  sql`create table ratings (
    player text not null references players on delete cascade,
    board text not null,
    mu double precision not null,
    sigma double precision not null,
    games integer not null,
    primary key (player, board)
  )`,
  sql`create table scores (
    run text not null references runs on delete cascade,
    player text not null references players on delete cascade,
    board text not null,
    day text not null,
    score integer not null,
    badges text not null,
    rated_games integer not null,
    ended_at bigint not null,
    hidden integer not null default 0,
    primary key (run, player)
  )`,
  sql`create index scores_by_player on scores (player, board, ended_at)`,
  sql`create table standings (
    player text not null references players,
    period text not null,
    board text not null,
    sort_key text not null,
    run text not null,
    score integer not null,
    badges text not null,
    rated_games integer not null,
    ended_at bigint not null,
    primary key (player, period, board)
  )`,
  sql`create index standings_in_order on standings (board, period, sort_key)`,
  sql`create table rank_counts (
    board text not null,
    parent text not null,
    period text not null,
    bucket text not null,
    players integer not null,
    primary key (board, parent, period, bucket)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
