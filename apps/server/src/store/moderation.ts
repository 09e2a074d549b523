import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { NamedEvent, Sanctions } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { onBoard, periodsOf, weekOf } from './boards.ts';
import { restandFirstTry } from './first-tries.ts';
import { type BeginJob, waitForMerges } from './jobs.ts';
import { notePlayerChange } from './player-changes.ts';
import { findUnmerged, namedPlayerOf } from './players.ts';
import { findMeasure } from './run-summaries.ts';
import { offer, standingsOf, withdraw } from './standings.ts';
import type { Database, Score } from './tables.ts';

/** Undefined if the run has no score. */
export async function isHidden(db: Database, run: string): Promise<boolean | undefined> {
  const scores = db.selectFrom('scores').select('hidden').where('run', '=', run).where('rated_games', '=', 0);
  const score = await scores.executeTakeFirst();
  return score && score.hidden === 1;
}

/** Each player's next best run takes the place of a hidden one. */
export async function setHidden(tx: Database, run: string, hidden: boolean): Promise<void> {
  const scores = await tx
    .updateTable('scores')
    .set({ hidden: Number(hidden) })
    .where('run', '=', run)
    .returning(['player', 'board', 'day'])
    .execute();
  await waitForMerges(
    tx,
    scores.map(({ player }) => player),
  );
  const measure = await findMeasure(tx, run);
  for (const score of scores) {
    await restand(tx, score, measure);
    await restandFirstTry(tx, score.player, score);
  }
}

/** Works out a player's rows in a day's three windows anew, from the scores that are not hidden. */
async function restand(
  tx: Database,
  { player, board, day }: Pick<Score, 'player' | 'board' | 'day'>,
  measure: Measure,
): Promise<void> {
  const account = await findUnmerged(tx, player);
  if (!account) return;
  await withdraw(
    tx,
    player,
    sql`${onBoard(board)} and period in (${sql.join(Object.values(periodsOf(day)))})`,
  );
  const best = tx
    .selectFrom('scores')
    .select(['run', 'player', 'board', 'day', 'score', 'badges', 'rated_games', 'ended_at'])
    .where('player', '=', player)
    .where('board', '=', board)
    .where('hidden', '=', 0)
    .orderBy('score', measure.lowestWins ? 'asc' : 'desc')
    .orderBy('ended_at')
    .orderBy('run')
    .limit(1);
  for (const query of [best.where('day', '=', day), best.where('day', 'in', weekOf(day)), best])
    for (const score of await query.execute()) await offer(tx, standingsOf(account, score, measure));
}

/** A ban deletes nothing, so lifting it puts every row back. */
export async function setBan(tx: Database, begin: BeginJob, player: string, banned: boolean): Promise<void> {
  await tx
    .updateTable('players')
    .set({ banned: Number(banned) })
    .where('id', '=', player)
    .execute();
  await notePlayerChange(tx, player);
  await begin(player, 'relist');
}

/** By id, the hidden ones too. */
export async function findNamedEvents(
  db: Database,
  ids: (string | null)[],
): Promise<Map<string | null, NamedEvent & { host: string | null }>> {
  const wanted = ids.filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const events = await db
    .selectFrom('events')
    .select(['id', 'title', 'host'])
    .where('id', 'in', [...new Set(wanted)])
    .execute();
  return new Map(events.map((event) => [event.id, event]));
}

/** Up to `limit` of each kind. */
export async function listSanctions(db: Database, limit: number): Promise<Sanctions> {
  // SQLite takes an index of some rows only for a condition that is written out.
  const playersWith = (flag: 'banned' | 'name_locked') =>
    db
      .selectFrom('players')
      .select(['id', 'name', 'program'])
      .where(flag, '=', sql.lit(1))
      .orderBy('id')
      .limit(limit)
      .execute();
  const hidden = await db
    .selectFrom('scores')
    .innerJoin('players', 'players.id', 'scores.player')
    .select(['run', 'board', 'score', 'id', 'name', 'program'])
    .where('hidden', '=', sql.lit(1))
    .orderBy('ended_at', 'desc')
    .limit(limit)
    .execute();
  return {
    banned: (await playersWith('banned')).map(namedPlayerOf),
    hiddenEvents: await db
      .selectFrom('events')
      .select(['id', 'title'])
      .where('hidden', '=', sql.lit(1))
      .orderBy('created_at', 'desc')
      .limit(limit)
      .execute(),
    locked: (await playersWith('name_locked')).map(namedPlayerOf),
    hidden: hidden.map(({ run, board, score, ...row }) => ({
      run,
      board,
      score,
      player: namedPlayerOf(row),
    })),
  };
}
