import { type Kysely, sql } from 'kysely';

// A run says what it counts for, and its score is filed with it. A standing may be unlisted, as a guest's or a banned
// player's is. This file repeats what it needs of the store's code, which may change while a migration may not.

const DAY_MS = 86_400_000;
const ROWS_PER_PAGE = 200;
const BUCKET_LENGTHS = [4, 6, 8, 10, 14, 16, 18];

const statements = [
  sql`alter table players add column job text`,
  sql`alter table players add column job_phase integer not null default 0`,
  sql`create index unfinished_jobs on players (job) where job is not null`,
  sql`alter table players add column idle_since bigint`,
  // The week starts anew for each guest, since some sit in live rooms.
  sql`update players set idle_since = ${Date.now()} where has_played = 0`,
  sql`drop index idle_guests`,
  sql`alter table players drop column has_played`,
  sql`create index idle_guests on players (idle_since) where idle_since is not null`,
  sql`create table player_changes (tag text primary key, turn bigint not null)`,
  sql`create index player_changes_in_order on player_changes (turn)`,

  sql`alter table runs add column counts_as text not null default 'unranked'`,
  sql`update runs set counts_as = case
      when exists (select 1 from run_seats where run = runs.id and seat = 1) then 'rated' else 'scored' end
    where ranked = 1 and not exists (select 1 from run_seats where run = runs.id and bot is not null)`,
  sql`alter table runs drop column ranked`,
  sql`create table run_counts (
    player text not null references players on delete cascade,
    week integer not null,
    runs integer not null,
    primary key (player, week)
  )`,
  sql`insert into run_counts
    select player, ended_at / 604800000, count(distinct run) from run_seats where player is not null group by 1, 2`,

  sql`alter table standings add column listed integer not null default 1`,
  sql`drop index standings_in_order`,
  sql`create index standings_in_order on standings (board, period, listed, sort_key)`,
];

interface Score {
  run: string;
  player: string;
  board: string;
  day: string;
  score: number;
  badges: string;
  rated_games: number;
  ended_at: number;
}

interface UnfiledRun {
  run: string;
  player: string;
  game: string;
  mode: string;
  version: number;
  options: string;
  day: string | null;
  result: string;
  ended_at: number;
  listed: number;
}

type Standing = Omit<Score, 'day'> & { period: string; sort_key: string; listed: number };
type Database = Kysely<{ runs: { id: string; counts_as: string }; scores: Score; standings: Standing }>;

const dayOf = (dateMs: number): string => new Date(dateMs).toISOString().slice(0, 10);

export async function up(db: Database): Promise<void> {
  for (const statement of statements) await statement.execute(db);
  await keepBannedStandings(db);
  for (const board of await fileUnsubmittedRuns(db)) await recount(db, board);
}

/** A ban used to delete them. */
async function keepBannedStandings(db: Database): Promise<void> {
  const { rows } = await sql<Score>`select run, player, board, day, score, badges, rated_games, ended_at
    from scores where hidden = 0 and player in (select id from players where banned = 1)`.execute(db);
  await offer(
    db,
    rows.flatMap((score) => standingsOf(score, 0)),
  );
}

/** No browser will send them now. Gives the boards that show one. */
async function fileUnsubmittedRuns(db: Database): Promise<Set<string>> {
  const boards = new Set<string>();
  for (
    let after = '', last = await pageEnd(db, after);
    last;
    [after, last] = [last, await pageEnd(db, last)]
  ) {
    const { rows } = await sql<UnfiledRun>`
      select run, player, game, mode, version, options, day, result, runs.ended_at,
        case when name is not null and banned = 0 then 1 else 0 end as listed
      from runs cross join run_seats cross join players
      where runs.id > ${after} and runs.id <= ${last} and counts_as = 'scored'
        and run = runs.id and players.id = player and not exists (select 1 from scores where scores.run = runs.id)
    `.execute(db);
    for (const { run } of rows.filter(wasRefused))
      await db.updateTable('runs').set({ counts_as: 'unranked' }).where('id', '=', run).execute();
    const filed = rows.filter((row) => !wasRefused(row));
    if (filed.length === 0) continue;
    await db.insertInto('scores').values(filed.map(scoreOf)).execute();
    const standings = filed.flatMap((row) => standingsOf(scoreOf(row), row.listed));
    await offer(db, standings);
    for (const { board, listed } of standings) if (listed) boards.add(board);
  }
  return boards;
}

/** The other runs of its day were public by the time it ended. */
const wasRefused = ({ game, mode, day, ended_at }: UnfiledRun): boolean =>
  game === 'words' && mode === 'daily' && day !== dayOf(ended_at);

async function pageEnd(db: Database, after: string): Promise<string | undefined> {
  const page = await db
    .selectFrom('runs')
    .select('id')
    .where('id', '>', after)
    .orderBy('id')
    .limit(ROWS_PER_PAGE)
    .execute();
  return page.at(-1)?.id;
}

function scoreOf({ run, player, game, mode, version, options, day, result, ended_at }: UnfiledRun): Score {
  const choices = Object.entries(JSON.parse(options)).map(([name, choice]) => `${name}=${choice}`);
  const { scores, badges } = JSON.parse(result);
  return {
    run,
    player,
    board: [game, mode, `v${version}`, ...choices.sort()].join('/'),
    day: day ?? dayOf(ended_at),
    score: scores[0],
    badges: JSON.stringify(badges),
    rated_games: 0,
    ended_at,
  };
}

function standingsOf({ day, ...score }: Score, listed: number): Standing[] {
  const monday = dayOf(Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * DAY_MS);
  const sort_key =
    String(4_999_999_999 - score.score).padStart(10, '0') +
    String(score.ended_at).padStart(13, '0') +
    score.player;
  return [`d${day}`, `w${monday}`, 'all'].map((period) => ({ ...score, period, sort_key, listed }));
}

/** Keeps for each player and list the latest rating, or the best score. */
async function offer(db: Database, standings: Standing[]): Promise<void> {
  const worstFirst = standings.toSorted(
    (a, b) => a.rated_games - b.rated_games || (a.sort_key < b.sort_key ? 1 : -1),
  );
  const best = [
    ...new Map(worstFirst.map((row) => [`${row.player} ${row.period} ${row.board}`, row])).values(),
  ];
  while (best.length > 0) {
    await db
      .insertInto('standings')
      .values(best.splice(0, ROWS_PER_PAGE))
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'period', 'board'])
          .doUpdateSet(({ ref }) => ({
            sort_key: ref('excluded.sort_key'),
            run: ref('excluded.run'),
            score: ref('excluded.score'),
            badges: ref('excluded.badges'),
            ended_at: ref('excluded.ended_at'),
          }))
          .whereRef('excluded.sort_key', '<', 'standings.sort_key'),
      )
      .execute();
  }
}

async function recount(db: Database, board: string): Promise<void> {
  await sql`delete from rank_counts where board = ${board}`.execute(db);
  for (const [depth, length] of BUCKET_LENGTHS.entries()) {
    const [parent, bucket] = [BUCKET_LENGTHS[depth - 1] ?? 0, length].map(
      (digits) => sql`substr(sort_key, 1, ${sql.lit(digits)})`,
    );
    await sql`insert into rank_counts select board, ${parent}, period, ${bucket}, count(*)
      from standings where board = ${board} and listed = 1 group by 1, 2, 3, 4`.execute(db);
  }
}
