import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { Occupant } from '../rooms/journal.ts';
import { playerOf } from './players.ts';
import type { Database } from './tables.ts';

export interface FinishedRun {
  header: Header;
  occupants: Occupant[];
  result: Result;
  ranked: boolean;
  endedAt: number;
  file: Uint8Array;
}

/** Storing a run a second time changes nothing. */
export async function insertRun(tx: Database, run: FinishedRun): Promise<void> {
  const { id, game, mode, version, options, day } = run.header;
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
      ranked: Number(run.ranked),
      ended_at: run.endedAt,
      replay: run.file,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return;
  const seats = run.occupants.map(({ player, bot }, seat) => ({ run: id, seat, player, bot }));
  await tx.insertInto('run_seats').values(seats).execute();
}

export async function findRun(db: Database, id: string): Promise<RunSummary | undefined> {
  const run = await db
    .selectFrom('runs')
    .leftJoin('scores', 'scores.run', 'runs.id')
    .select([
      'game',
      'mode',
      'version',
      'options',
      'day',
      'result',
      'ranked',
      'runs.ended_at',
      'scores.run as scored',
    ])
    .where('runs.id', '=', id)
    .executeTakeFirst();
  if (!run) return undefined;
  const seats = await db
    .selectFrom('run_seats')
    .leftJoin('players', 'players.id', 'run_seats.player')
    .select(['players.id', 'players.name', 'bot'])
    .where('run', '=', id)
    .orderBy('seat')
    .execute();
  const { game, mode, version, day } = run;
  return {
    ...(JSON.parse(run.result) as Result),
    game,
    mode,
    version,
    day,
    options: JSON.parse(run.options),
    seats: seats.map(({ id, name, bot }) => ({ player: id === null ? null : playerOf({ id, name }), bot })),
    ranked: run.ranked === 1,
    submitted: run.scored !== null,
    endedAt: new Date(run.ended_at).toISOString(),
  };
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
