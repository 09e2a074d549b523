import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { type Measure, measureOf } from '@hoofbeat/shared/engine/measure.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { InferResult, SelectQueryBuilder } from 'kysely';
import { playerOf } from './players.ts';
import type { Database, Tables } from './tables.ts';

export const findRun = async (db: Database, id: string): Promise<RunSummary | undefined> =>
  (await findRuns(db, [id]))[0];

/** Latest first. */
export const findRuns = async (db: Database, ids: string[]): Promise<RunSummary[]> =>
  ids.length === 0 ? [] : runsIn(await seatsOf(db, ids).execute());

/** A row for each seat of these runs. A query may give the ids. */
export const seatsOf = (db: Database, ids: string[] | SelectQueryBuilder<Tables, never, { run: string }>) =>
  db
    .selectFrom('runs')
    .innerJoin('run_seats', 'run_seats.run', 'runs.id')
    .leftJoin('players', 'players.id', 'run_seats.player')
    .select([
      'runs.id',
      'game',
      'mode',
      'version',
      'options',
      'runs.day',
      'result',
      'counts_as',
      'runs.ended_at',
    ])
    .select(['seat', 'run_seats.player', 'name', 'banned', 'program', 'bot', 'rating_change'])
    .where('runs.id', 'in', ids)
    .orderBy('runs.ended_at', 'desc')
    .orderBy('runs.id', 'desc')
    .orderBy('seat');

export function runsIn(seats: InferResult<ReturnType<typeof seatsOf>>): RunSummary[] {
  const runs: RunSummary[] = [];
  for (const row of seats) {
    const { id, game, mode, version, day, counts_as, player, name, banned, program, bot } = row;
    if (row.seat === 0) {
      const result: Result & Measure = JSON.parse(row.result);
      const { scores, places, ending, badges, durationMs } = result;
      runs.push({
        scores,
        places,
        ending,
        badges,
        durationMs,
        id,
        game,
        mode,
        version,
        day,
        options: JSON.parse(row.options),
        seats: [],
        countsAs: counts_as,
        ranked: counts_as === 'scored' || counts_as === 'rated',
        submitted: counts_as === 'scored' && name !== null,
        endedAt: new Date(row.ended_at).toISOString(),
        // Last, since V8 adds the fields after a spread one by one.
        ...measureOf(result),
      });
    }
    runs.at(-1)?.seats.push({
      player: player === null ? null : playerOf({ id: player, name, banned, program }),
      bot,
      rating: JSON.parse(row.rating_change ?? 'null'),
    });
  }
  return runs;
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

export async function findMeasure(db: Database, id: string): Promise<Measure> {
  const { result } = await db
    .selectFrom('runs')
    .select('result')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return measureOf(JSON.parse(result));
}
