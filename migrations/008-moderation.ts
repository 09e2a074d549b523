import { type Kysely, sql } from 'kysely';

// Each column that refers to a player, a run or an event has an index, or deleting one would read the whole table.
const statements = [
  sql`create table settings (name text primary key, value text not null)`,
  sql`create table blocked_names (name text primary key)`,
  sql`alter table players add column name_locked integer not null default 0`,
  sql`create index locked_players on players (id) where name_locked = 1`,
  sql`create index banned_players on players (id) where banned = 1`,
  sql`create index hidden_scores on scores (ended_at) where hidden = 1`,
  sql`create index hidden_events on events (created_at) where hidden = 1`,

  sql`create table moderators (
    id text primary key,
    name text not null,
    link_hash text not null unique,
    link_expires_at bigint not null,
    token_hash text unique,
    signed_in_at bigint,
    revoked_at bigint
  )`,
  sql`create table actions (
    id bigint primary key,
    action text not null,
    former text not null,
    player text references players on delete cascade,
    run text references runs on delete cascade,
    event text references events on delete cascade,
    done_by text references moderators,
    done_at bigint not null,
    undone_by text references moderators,
    undone_at bigint
  )`,
  sql`create index actions_by_player on actions (player)`,
  sql`create index actions_by_run on actions (run)`,
  sql`create index actions_by_event on actions (event)`,
  sql`create index actions_by_date on actions (done_at)`,

  sql`create table reports (
    player text references players on delete cascade,
    run text references runs on delete cascade,
    event text references events on delete cascade,
    reporter text references players on delete set null,
    reason text not null,
    note text not null,
    created_at bigint not null,
    closed_by bigint references actions on delete cascade
  )`,
  sql`create index reports_by_player on reports (player)`,
  sql`create index reports_by_run on reports (run)`,
  sql`create index reports_by_event on reports (event)`,
  sql`create index reports_by_reporter on reports (reporter)`,
  sql`create index reports_by_closing on reports (closed_by)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
