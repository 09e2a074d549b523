import { DAY_MS } from '../world.ts';
import { inSteps } from './jobs.ts';
import { type Database, ROWS_PER_STEP } from './tables.ts';

// A guest who has finished no run goes after a week without a visit. No live room waits that long for its player.

const IDLE_GUEST_MS = 7 * DAY_MS;

export async function noteVisit(db: Database, player: string, date: number): Promise<void> {
  await db
    .updateTable('players')
    .set({ idle_since: date })
    .where('id', '=', player)
    .where('idle_since', '<', date)
    .execute();
}

/** For one who hosts or joins an event, which may last longer. */
export async function keepGuest(tx: Database, player: string): Promise<void> {
  await tx.updateTable('players').set({ idle_since: null }).where('id', '=', player).execute();
}

export const cleanAwayGuests = (db: Database, date: number): Promise<void> =>
  inSteps(db, async (tx) => {
    const idle = tx
      .selectFrom('players')
      .select('id')
      .where('idle_since', '<', date - IDLE_GUEST_MS)
      .where('job', 'is', null)
      .limit(ROWS_PER_STEP);
    const gone = await tx.deleteFrom('players').where('id', 'in', idle).executeTakeFirstOrThrow();
    return gone.numDeletedRows < ROWS_PER_STEP;
  });
