import type { Profile } from '@hoofbeat/shared/protocol/api.ts';
import { type Expression, sql } from 'kysely';
import { DAY_MS } from '../world.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { isTryBeforeBell } from './event-results.ts';
import { asJson, insertRows, rowsIn } from './json-rows.ts';
import { runsIn, seatsOf } from './run-summaries.ts';
import { type Database, lotsOf, type Tables } from './tables.ts';

// A player's runs are counted by the week, so that neither their total nor a deep page walks through them all.

const WEEK_MS = 7 * DAY_MS;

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
    await insertRows(tx, 'run_counts', lot)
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

export const weeksOf = (db: Database, player: Expression<string>) =>
  db.selectFrom('run_counts').select(['week', 'runs']).where('player', '=', player).orderBy('week', 'desc');

type PageBounds = { player: string } & Record<'from' | 'until' | 'skip' | 'limit' | 'date', number>;

const readPage = compiledOnce((db, blank: Blank<PageBounds>) => {
  // SQLite prepares a statement anew each time if its limit is a bare parameter.
  const page = db
    .selectFrom('run_seats')
    .select(['ended_at', 'run'])
    .distinct()
    .where('player', '=', blank('player'))
    .where('ended_at', '>=', blank('from'))
    .where('ended_at', '<', blank('until'))
    .orderBy('ended_at', 'desc')
    .orderBy('run', 'desc')
    .limit(sql<number>`${blank('limit')} + 0`)
    .offset(sql<number>`${blank('skip')} + 0`);
  const shown = db
    .selectFrom(page.as('page'))
    .select('run')
    .where(sql<boolean>`not ${isTryBeforeBell(sql.ref('page.run'), blank('date'))}`);
  return db.selectNoFrom(asJson(db, seatsOf(db, shown)).as('seats'));
});

/** Latest first, as the weeks must be. A try in an event is counted, but left out until the bell. */
export async function readHistory(
  db: Database,
  player: string,
  weeks: { week: number; runs: number }[],
  { offset, limit }: { offset: number; limit: number },
): Promise<Pick<Profile, 'runs' | 'totalRuns'>> {
  let [totalRuns, skip] = [0, 0];
  const onPage: number[] = [];
  for (const { week, runs } of weeks) {
    if (totalRuns + runs > offset && totalRuns < offset + limit) onPage.push(week);
    if (totalRuns <= offset) skip = offset - totalRuns;
    totalRuns += runs;
  }
  if (onPage.length === 0) return { runs: [], totalRuns };
  const [from, until] = [Math.min(...onPage) * WEEK_MS, (Math.max(...onPage) + 1) * WEEK_MS];
  const found = await readPage(db, { player, from, until, skip, limit, date: Date.now() });
  return { runs: runsIn(found.flatMap(({ seats }) => rowsIn(seats))), totalRuns };
}
