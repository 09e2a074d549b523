import { DAY_MS } from '../world.ts';
import { type Database, ROWS_PER_STEP } from './tables.ts';

// The days on which a player has played a daily, as one row for each unbroken stretch of them.

export const dayNumberOf = (day: string): number => Date.parse(day) / DAY_MS;

/** Adds days, and joins the stretches that they touch. Call it under the standings lock. */
export async function addDays(tx: Database, player: string, first: number, last = first): Promise<void> {
  const touched = await tx
    .deleteFrom('streaks')
    .where('player', '=', player)
    .where('last_day', '>=', first - 1)
    .where('first_day', '<=', last + 1)
    .returningAll()
    .execute();
  const first_day = Math.min(first, ...touched.map((streak) => streak.first_day));
  const last_day = Math.max(last, ...touched.map((streak) => streak.last_day));
  await tx.insertInto('streaks').values({ player, first_day, last_day }).execute();
}

/** A streak that reaches yesterday stands until today is over. Null if there has never been one. */
export async function readStreak(
  db: Database,
  player: string,
  today: string,
): Promise<{ days: number; hasToday: boolean } | null> {
  const streak = await db
    .selectFrom('streaks')
    .selectAll()
    .where('player', '=', player)
    .orderBy('last_day', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!streak) return null;
  if (streak.last_day < dayNumberOf(today) - 1) return { days: 0, hasToday: false };
  return { days: streak.last_day - streak.first_day + 1, hasToday: streak.last_day >= dayNumberOf(today) };
}

/** Moves a step's worth. True when none is left. */
export async function moveStreaks(tx: Database, from: string, into: string): Promise<boolean> {
  const some = tx.selectFrom('streaks').select('last_day').where('player', '=', from).limit(ROWS_PER_STEP);
  const moved = await tx
    .deleteFrom('streaks')
    .where('player', '=', from)
    .where('last_day', 'in', some)
    .returningAll()
    .execute();
  for (const { first_day, last_day } of moved) await addDays(tx, into, first_day, last_day);
  return moved.length < ROWS_PER_STEP;
}
