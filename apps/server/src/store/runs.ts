import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import type { CountsAs, RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { addBotRecords, botRecordsOf } from './bot-records.ts';
import type { Occupant } from './journal-pages.ts';
import { type Account, findPlayer, playerOf } from './players.ts';
import { rateGame } from './ratings.ts';
import { filingOf } from './scores.ts';
import type { Database } from './tables.ts';
import { takeLock } from './transactions.ts';

export interface FinishedRun {
  header: Header;
  occupants: Occupant[];
  result: Result;
  countsAs: CountsAs;
  endedAt: number;
  file: Uint8Array;
}

const isRated = ({ countsAs }: FinishedRun): boolean => countsAs === 'rated';

/** Stores runs and takes their rooms out of the journal, all or nothing. */
export const saveRuns = (db: Database, runs: FinishedRun[]): Promise<void> =>
  db.transaction().execute((tx) => writeRuns(tx, runs));

export async function writeRuns(tx: Database, runs: FinishedRun[]): Promise<void> {
  await insertRuns(tx, runs);
  for (const { header } of runs) await tx.deleteFrom('live_rooms').where('id', '=', header.id).execute();
}

/** Stores runs with the ratings and records that follow from them. Storing one a second time changes nothing. */
export async function insertRuns(tx: Database, runs: FinishedRun[]): Promise<void> {
  // Before any player's row, as everywhere, or two transactions could wait for each other.
  if (runs.some(isRated)) await takeLock(tx, 'standings');
  for (const run of runs) await insertRun(tx, run);
}

export async function insertRun(tx: Database, run: FinishedRun): Promise<void> {
  const { id, game, mode, version, options, day } = run.header;
  const accounts: (Account | undefined)[] = [];
  for (const { player } of run.occupants)
    accounts.push(player === null ? undefined : await findPlayer(tx, player));
  // Its people deleted their data while it was live, and the run is part of that data.
  if (run.occupants.some(({ player }) => player !== null) && !accounts.some(Boolean)) return;
  const inserted = await tx
    .insertInto('runs')
    .values({
      id,
      game,
      mode,
      version,
      options: JSON.stringify(options),
      day,
      result: JSON.stringify(run.result),
      ranked: Number(run.countsAs === 'scored' || isRated(run)),
      ended_at: run.endedAt,
      replay: run.file,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) await insertSeats(tx, run, accounts);
}

async function insertSeats(tx: Database, run: FinishedRun, accounts: (Account | undefined)[]): Promise<void> {
  const { header, occupants, result, endedAt } = run;
  const bots = occupants.map(({ bot }) => bot);
  const changes = isRated(run) ? await rateGame(tx, filingOf(header, endedAt), accounts, result.places) : [];
  const seats = accounts.map((account, seat) => ({
    run: header.id,
    seat,
    player: account?.id,
    bot: bots[seat],
    rating_change: account && changes[seat] && JSON.stringify(changes[seat]),
    ended_at: endedAt,
  }));
  await tx.insertInto('run_seats').values(seats).execute();
  for (const { id: player } of accounts.filter((account) => account !== undefined)) {
    await tx
      .updateTable('players')
      .set({ has_played: 1 })
      .where('id', '=', player)
      .where('has_played', '=', 0)
      .execute();
    await addBotRecords(tx, botRecordsOf({ ...header, player }, bots, result.places));
  }
}

export const findRun = async (db: Database, id: string): Promise<RunSummary | undefined> =>
  (await findRuns(db, [id]))[0];

/** Latest first. */
export async function findRuns(db: Database, ids: string[]): Promise<RunSummary[]> {
  if (ids.length === 0) return [];
  const seats = await db
    .selectFrom('runs')
    .innerJoin('run_seats', 'run_seats.run', 'runs.id')
    .leftJoin('players', 'players.id', 'run_seats.player')
    .leftJoin('scores', (join) =>
      join.onRef('scores.run', '=', 'runs.id').onRef('scores.player', '=', 'players.id'),
    )
    .select([
      'runs.id',
      'game',
      'mode',
      'version',
      'options',
      'runs.day',
      'result',
      'ranked',
      'runs.ended_at',
    ])
    .select(['seat', 'run_seats.player', 'name', 'banned', 'bot', 'rating_change', 'rated_games'])
    .where('runs.id', 'in', ids)
    .orderBy('runs.ended_at', 'desc')
    .orderBy('runs.id', 'desc')
    .orderBy('seat')
    .execute();
  return seats
    .filter(({ seat }) => seat === 0)
    .map(({ id, game, mode, version, day, ...run }) => ({
      ...(JSON.parse(run.result) as Result),
      id,
      game,
      mode,
      version,
      day,
      options: JSON.parse(run.options),
      seats: seats
        .filter((seat) => seat.id === id)
        .map(({ player, name, banned, bot, rating_change }) => ({
          player: player === null ? null : playerOf({ id: player, name, banned }),
          bot,
          rating: JSON.parse(rating_change ?? 'null'),
        })),
      countsAs: run.ranked === 0 ? 'unranked' : JSON.parse(run.result).places.length > 1 ? 'rated' : 'scored',
      ranked: run.ranked === 1,
      submitted: run.rated_games === 0,
      endedAt: new Date(run.ended_at).toISOString(),
    }));
}

export async function findReplay(db: Database, id: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom('runs').select('replay').where('id', '=', id).executeTakeFirst())?.replay;
}

/** A page of the ids of all runs, in order. */
export async function listRunIds(db: Database, after: string): Promise<string[]> {
  const runs = await db
    .selectFrom('runs')
    .select('id')
    .where('id', '>', after)
    .orderBy('id')
    .limit(1000)
    .execute();
  return runs.map(({ id }) => id);
}
