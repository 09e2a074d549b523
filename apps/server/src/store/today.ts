import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { DAY_MS, dayOf } from '../world.ts';
import { choicesIn } from './boards.ts';
import { listAnswered } from './challenges.ts';
import { dailyOf } from './first-tries.ts';
import { readStreak } from './streaks.ts';
import type { Database } from './tables.ts';

/** How long an answer to a challenge is news. */
const NEWS_MS = 7 * DAY_MS;

/** It reads the same few rows, however long the player has played. */
export async function readToday(
  db: Database,
  player: string,
  date: number,
): Promise<Pick<Today, 'streak' | 'firstTries' | 'challenges'>> {
  const day = dayOf(date);
  const tries = await db
    .selectFrom('tries')
    .innerJoin('runs', 'runs.id', 'tries.run')
    .select(['game', 'mode', 'options', 'run', 'score', 'contest', 'result'])
    .where((eb) => eb.and({ player, kind: 'daily', day }))
    .where('started_at', '>=', Date.parse(day))
    .orderBy('started_at')
    .execute();
  return {
    streak: await readStreak(db, player, day),
    firstTries: tries.map(({ contest, options, result, ...first }) => ({
      ...first,
      ...measureOf(JSON.parse(result)),
      options: choicesIn(dailyOf(contest).board, JSON.parse(options)),
    })),
    challenges: await listAnswered(db, player, date - NEWS_MS),
  };
}
