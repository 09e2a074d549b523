import { STANDINGS_PER_STEP, withdraw } from './standings.ts';
import type { RowFilter } from './tables.ts';
import { type Database, type JobPhase, ROWS_PER_STEP, someRowsOf } from './tables.ts';
import { dropTriesOf } from './tries.ts';

export const dropStandings = async (tx: Database, player: string, filter?: RowFilter): Promise<boolean> =>
  (await withdraw(tx, player, filter)).length < STANDINGS_PER_STEP;

export async function dropScores(tx: Database, player: string, filter?: RowFilter): Promise<boolean> {
  const dropped = await tx
    .deleteFrom('scores')
    .where(someRowsOf('scores', player, filter))
    .executeTakeFirstOrThrow();
  return dropped.numDeletedRows < ROWS_PER_STEP;
}

/** Leaves only the runs that other people played in, with this player's seat empty. */
const dropRuns: JobPhase = async (tx, player) => {
  const seats = await tx
    .updateTable('run_seats')
    .set({ player: null, rating_change: null })
    .where(someRowsOf('run_seats', player))
    .returning('run')
    .execute();
  if (seats.length === 0) return true;
  const ids = seats.map(({ run }) => run);
  await tx
    .deleteFrom('runs')
    .where('id', 'in', ids)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('run_seats')
            .select('seat')
            .whereRef('run', '=', 'runs.id')
            .where('player', 'is not', null),
        ),
      ),
    )
    .execute();
  return seats.length < ROWS_PER_STEP;
};

/** The ids of those who were merged into a player. */
export const someFormerIdsOf = (tx: Database, player: string) =>
  tx.selectFrom('merged_players').select('id').where('player', '=', player).limit(ROWS_PER_STEP);

const dropFormerIds: JobPhase = async (tx, player) => {
  const dropped = await tx
    .deleteFrom('merged_players')
    .where('id', 'in', someFormerIdsOf(tx, player))
    .executeTakeFirstOrThrow();
  return dropped.numDeletedRows < ROWS_PER_STEP;
};

/** The few rows that still refer to it go with it. */
export const dropPlayer: JobPhase = async (tx, player) => {
  await tx.deleteFrom('players').where('id', '=', player).execute();
  return true;
};

export const DELETION: JobPhase[] = [
  dropStandings,
  dropRuns,
  dropScores,
  dropTriesOf,
  dropFormerIds,
  dropPlayer,
];
