import { type Kysely, sql } from 'kysely';

// Each player's feats, by game. Runs from before had none, so those with one seat count their badges.

const RUNS_PER_PAGE = 500;
const MAX_FEATS_PER_PLAYER = 2000;

const statements = [
  sql`create table progress (
    player text not null references players on delete cascade,
    game text not null,
    feats text not null,
    primary key (player, game)
  )`,
  sql`alter table run_seats add column feats text`,
  sql`alter table players add column program integer not null default 0`,
];

interface Run {
  player: string;
  ended_at: number;
  run: string;
  game: string;
  counts_as: string;
  result: string;
}

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
  let player = '';
  const countsByGame = new Map<string, Map<string, number>>();

  async function save(): Promise<void> {
    for (const [game, counts] of countsByGame) {
      const feats = [...counts]
        .slice(0, MAX_FEATS_PER_PLAYER)
        .map(([name, total]) => [name, { total, best: 1 }]);
      await sql`insert into progress values (${player}, ${game}, ${JSON.stringify(Object.fromEntries(feats))})`.execute(
        db,
      );
    }
    countsByGame.clear();
  }

  for await (const run of runsByPlayer(db)) {
    if (run.player !== player) await save();
    player = run.player;
    const { places, badges }: { places: number[]; badges: string[] } = JSON.parse(run.result);
    if (run.counts_as === 'called-off' || places.length > 1 || badges.length === 0) continue;
    const counts = countsByGame.get(run.game) ?? new Map<string, number>();
    countsByGame.set(run.game, counts);
    for (const badge of new Set(badges)) counts.set(badge, (counts.get(badge) ?? 0) + 1);
  }
  await save();
}

async function* runsByPlayer(db: Kysely<unknown>): AsyncGenerator<Run> {
  for (let last: Partial<Run> | undefined = { player: '', ended_at: 0, run: '' }; last; ) {
    const { rows }: { rows: Run[] } = await sql<Run>`
      select player, run_seats.ended_at, run, game, counts_as, result from run_seats cross join runs
      where (player, run_seats.ended_at, run) > (${last.player}, ${last.ended_at}, ${last.run}) and runs.id = run
      order by player, run_seats.ended_at, run limit ${RUNS_PER_PAGE}`.execute(db);
    yield* rows;
    last = rows.at(-1);
  }
}
