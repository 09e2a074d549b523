import type { Profile } from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import { isTryBeforeBell } from './event-results.ts';
import { findRuns } from './run-summaries.ts';
import { type Database, lotsOf, type Tables } from './tables.ts';

// A player's runs are counted by the week, so that neither their total nor a deep page walks through them all.

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Counts runs that are new to their players. A player who has taken in another may hold two seats of one. */
export async function countRuns(
  tx: Database,
  seats: Pick<Tables['run_seats'], 'run' | 'player' | 'ended_at'>[],
): Promise<void> {
  const counts = new Map<string, Tables['run_counts']>();
  for (const { player, ended_at } of new Map(
    seats.map((seat) => [`${seat.player} ${seat.run}`, seat]),
  ).values()) {
    if (player === null) continue;
    const week = Math.floor(ended_at / WEEK_MS);
    const key = `${player} ${week}`;
    counts.set(key, { player, week, runs: (counts.get(key)?.runs ?? 0) + 1 });
  }
  for (const lot of lotsOf([...counts.values()])) {
    await tx
      .insertInto('run_counts')
      .values(lot)
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'week'])
          .doUpdateSet((eb) => ({ runs: eb('run_counts.runs', '+', eb.ref('excluded.runs')) })),
      )
      .execute();
    // They are no longer guests who may be cleaned away.
    const players = lot.map(({ player }) => player);
    await tx
      .updateTable('players')
      .set({ idle_since: null })
      .where('id', 'in', players)
      .where('idle_since', 'is not', null)
      .execute();
  }
}

/** Latest first. A try in an event is counted, but left out until the bell. */
export async function readHistory(
  db: Database,
  player: string,
  { offset, limit }: { offset: number; limit: number },
): Promise<Pick<Profile, 'runs' | 'totalRuns'>> {
  const weeks = await db
    .selectFrom('run_counts')
    .select(['week', 'runs'])
    .where('player', '=', player)
    .orderBy('week', 'desc')
    .execute();
  let [totalRuns, skip] = [0, 0];
  const onPage: number[] = [];
  for (const { week, runs } of weeks) {
    if (totalRuns + runs > offset && totalRuns < offset + limit) onPage.push(week);
    if (totalRuns <= offset) skip = offset - totalRuns;
    totalRuns += runs;
  }
  if (onPage.length === 0) return { runs: [], totalRuns };
  // SQLite prepares a statement anew each time if its limit is a bare parameter.
  const page = db
    .selectFrom('run_seats')
    .select(['ended_at', 'run'])
    .distinct()
    .where('player', '=', player)
    .where('ended_at', '>=', Math.min(...onPage) * WEEK_MS)
    .where('ended_at', '<', (Math.max(...onPage) + 1) * WEEK_MS)
    .orderBy('ended_at', 'desc')
    .orderBy('run', 'desc')
    .limit(sql<number>`${limit} + 0`)
    .offset(sql<number>`${skip} + 0`);
  const shown = db
    .selectFrom(page.as('page'))
    .select('run')
    .where(sql<boolean>`not ${isTryBeforeBell(sql.ref('page.run'), Date.now())}`);
  return { runs: await findRuns(db, shown), totalRuns };
}
