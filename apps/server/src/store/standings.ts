import { isDeepStrictEqual } from 'node:util';
import { periodsOf } from './boards.ts';
import { count, inList, sortKeyOf } from './ranks.ts';
import type { Database, Score, Tables } from './tables.ts';

// The only writer of standings and their counts. Its callers hold the standings lock.

type Standing = Tables['standings'];

/** A later rating replaces an earlier one. A score must be higher, or as high and earlier. */
function replaces(next: Standing, held: Standing | undefined): boolean {
  if (!held) return true;
  if (next.rated_games !== held.rated_games) return next.rated_games > held.rated_games;
  return next.sort_key === held.sort_key ? next.run < held.run : next.sort_key < held.sort_key;
}

const standingsOf = ({ day, ...score }: Score): Standing[] =>
  Object.values(periodsOf(day)).map((period) => ({ ...score, period, sort_key: sortKeyOf(score) }));

async function put(tx: Database, standing: Standing): Promise<void> {
  await tx
    .insertInto('standings')
    .values(standing)
    .onConflict((conflict) => conflict.columns(['player', 'period', 'board']).doUpdateSet(standing))
    .execute();
  await count(tx, standing, 1);
}

/** Enters a score in each window where it is now its player's row. */
export async function offer(tx: Database, score: Score): Promise<void> {
  for (const standing of standingsOf(score)) {
    const held = await tx
      .selectFrom('standings')
      .selectAll()
      .where('player', '=', score.player)
      .where(inList(standing))
      .executeTakeFirst();
    if (!replaces(standing, held)) continue;
    await put(tx, standing);
    if (held) await count(tx, held, -1);
  }
}

/** Takes a player off every board. */
export async function withdraw(tx: Database, player: string): Promise<void> {
  const held = await tx.deleteFrom('standings').where('player', '=', player).returningAll().execute();
  for (const standing of held) await count(tx, standing, -1);
}

const listOf = ({ board, period }: Standing): string => `${board} ${period}`;

/** Works out a player's rows anew, from the scores that may be shown. Of years of rows, it writes only those that change. */
export async function restand(tx: Database, player: string): Promise<void> {
  const due = await standingsDue(tx, player);
  for (const held of await tx.selectFrom('standings').selectAll().where('player', '=', player).execute()) {
    if (isDeepStrictEqual(due.get(listOf(held)), held)) {
      due.delete(listOf(held));
    } else {
      await tx.deleteFrom('standings').where('player', '=', player).where(inList(held)).execute();
      await count(tx, held, -1);
    }
  }
  for (const standing of due.values()) await put(tx, standing);
}

/** By list. */
async function standingsDue(tx: Database, player: string): Promise<Map<string, Standing>> {
  const scores = await tx
    .selectFrom('scores')
    .innerJoin('players', 'players.id', 'scores.player')
    .select(['run', 'player', 'board', 'day', 'score', 'badges', 'rated_games', 'ended_at'])
    .where('player', '=', player)
    .where('hidden', '=', 0)
    .where('banned', '=', 0)
    .execute();
  const due = new Map<string, Standing>();
  for (const standing of scores.flatMap(standingsOf))
    if (replaces(standing, due.get(listOf(standing)))) due.set(listOf(standing), standing);
  return due;
}
