import { type Kysely, sql } from 'kysely';

// Tries, challenges and streaks. Streaks are worked out from the dailies that were played before.

const DAY_MS = 86_400_000;
const PLAYERS_PER_PAGE = 200;

const statements = [
  sql`create table tries (
    run text not null,
    kind text not null,
    contest text not null,
    player text not null references players on delete cascade,
    allowed integer not null,
    started_at bigint not null,
    live_room text references live_rooms on delete cascade,
    score integer,
    ended_at bigint,
    primary key (run, kind)
  )`,
  sql`create index tries_by_contest on tries (kind, contest, player)`,
  sql`create index tries_by_player on tries (player, kind, started_at)`,
  sql`create index tries_under_way on tries (live_room) where live_room is not null`,
  sql`create table challenges (
    id text primary key,
    run text not null unique references runs on delete cascade,
    player text not null references players on delete cascade,
    deal text not null,
    gains text not null,
    answered_at bigint
  )`,
  sql`create index challenges_by_player on challenges (player, answered_at)`,
  sql`create table streaks (
    player text not null references players on delete cascade,
    first_day integer not null,
    last_day integer not null,
    primary key (player, last_day)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
  // Who has played today's deal already has no first try of it left.
  await sql`insert into tries (run, kind, contest, player, allowed, started_at, ended_at)
    select min(run), 'daily', runs.day || ' ' || board, player, 1, min(runs.ended_at), min(runs.ended_at)
    from runs join scores on run = runs.id
    where runs.day = ${new Date().toISOString().slice(0, 10)} group by runs.day, board, player`.execute(db);
  for (let after: string | undefined = ''; after !== undefined; ) after = await addStreaks(db, after);
}

/** For a page of players. Gives the last of them. */
async function addStreaks(db: Kysely<unknown>, after: string): Promise<string | undefined> {
  const page = await sql<{ id: string }>`
    select id from players where id > ${after} order by id limit ${PLAYERS_PER_PAGE}`.execute(db);
  const last = page.rows.at(-1)?.id;
  if (last === undefined) return undefined;
  const { rows } = await sql<{ player: string; day: string }>`
    select distinct player, day from run_seats cross join runs
    where player > ${after} and player <= ${last} and runs.id = run and day is not null and counts_as <> 'called-off'
    order by player, day`.execute(db);
  const streaks: { player: string; first: number; last: number }[] = [];
  for (const { player, day } of rows) {
    const [number, streak] = [Date.parse(day) / DAY_MS, streaks.at(-1)];
    if (streak?.player === player && streak.last === number - 1) streak.last = number;
    else streaks.push({ player, first: number, last: number });
  }
  for (const streak of streaks)
    await sql`insert into streaks values (${streak.player}, ${streak.first}, ${streak.last})`.execute(db);
  return last;
}
