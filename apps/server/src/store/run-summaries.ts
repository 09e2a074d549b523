import type { Result } from '@hoofbeat/shared/engine/log.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { playerOf } from './players.ts';
import type { Database } from './tables.ts';

export const findRun = async (db: Database, id: string): Promise<RunSummary | undefined> =>
  (await findRuns(db, [id]))[0];

/** Latest first. */
export async function findRuns(db: Database, ids: string[]): Promise<RunSummary[]> {
  if (ids.length === 0) return [];
  const seats = await db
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
    .select(['seat', 'run_seats.player', 'name', 'banned', 'bot', 'rating_change'])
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
      countsAs: run.counts_as,
      ranked: run.counts_as === 'scored' || run.counts_as === 'rated',
      submitted: run.counts_as === 'scored' && run.name !== null,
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
