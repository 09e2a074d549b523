import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import { kindOf, type Profile, type Standing } from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import { isProvisional } from '../players/rating.ts';
import { ALL_TIME, boardFor, choicesIn } from './boards.ts';
import { readHistory } from './history.ts';
import { findPlayer } from './players.ts';
import { readProgressByGame } from './progress.ts';
import { RANK, TOTAL } from './ranks.ts';
import type { Database, Score } from './tables.ts';
import { inSnapshot } from './transactions.ts';

const PROGRESS_POINTS = 100;

/** A banned player has none. */
export function readProfile(
  db: Database,
  id: string,
  page: { offset: number; limit: number },
): Promise<Profile | undefined> {
  return inSnapshot(db, async (tx) => {
    const account = await findPlayer(tx, id);
    if (!account || account.banned) return undefined;
    const player = { id: account.id, name: account.name, tag: account.tag, ...kindOf(account) };
    const { created_at } = await tx
      .selectFrom('players')
      .select('created_at')
      .where('id', '=', player.id)
      .executeTakeFirstOrThrow();
    const botRecords = await tx
      .selectFrom('bot_records')
      .select(['game', 'mode', 'level', 'won', 'drawn', 'lost'])
      .where('player', '=', player.id)
      .orderBy('game')
      .orderBy('mode')
      .orderBy('level')
      .execute();
    return {
      ...player,
      joinedAt: new Date(created_at).toISOString(),
      ...(await readStandings(tx, player.id)),
      botRecords,
      progress: await readProgressByGame(tx, player.id),
      ...(await readHistory(tx, player.id, page)),
    };
  });
}

/** Hundreds of rows cross to the rooms' thread as text at next to no cost to it. */
export async function readProfileJson(...query: Parameters<typeof readProfile>): Promise<string | undefined> {
  const profile = await readProfile(...query);
  return profile && JSON.stringify(profile);
}

const pointOf = ({
  score,
  run,
  ended_at,
}: Pick<Score, 'score' | 'run' | 'ended_at'>): Standing['progress'][0] => ({
  score,
  run,
  endedAt: new Date(ended_at).toISOString(),
});

async function readStandings(db: Database, player: string): Promise<Pick<Profile, 'bests' | 'ratings'>> {
  const rows = await db
    .selectFrom('standings')
    .innerJoin('runs', 'runs.id', 'standings.run')
    .selectAll('standings')
    .select(['game', 'mode', 'version', 'options', 'result', RANK, TOTAL])
    .where('player', '=', player)
    .where('period', '=', ALL_TIME)
    .orderBy('game')
    .orderBy('version', 'desc')
    .orderBy('board')
    .execute();
  const [bests, ratings]: [Standing[], Standing[]] = [[], []];
  for (const row of rows) {
    const latest = await db
      .selectFrom('scores')
      .select(['score', 'run', 'ended_at'])
      .where('player', '=', player)
      .where('board', '=', boardFor(row.board, {}))
      .where('hidden', '=', 0)
      .orderBy('ended_at', 'desc')
      .limit(sql.lit(PROGRESS_POINTS))
      .execute();
    (row.rated_games > 0 ? ratings : bests).push({
      game: row.game,
      mode: row.mode,
      version: row.version,
      options: choicesIn(row.board, JSON.parse(row.options)),
      ...(row.rated_games === 0 && measureOf(JSON.parse(row.result))),
      ...pointOf(row),
      rank: row.rank,
      total: row.total + (row.listed ? 0 : 1),
      isListed: row.listed === 1,
      provisional: isProvisional(row.rated_games),
      progress: latest.toReversed().map(pointOf),
    });
  }
  return { bests, ratings };
}
