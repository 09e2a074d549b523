import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import type { Profile, ProfileStanding } from '@hoofbeat/shared/protocol/api.ts';
import { type Expression, type InferResult, sql } from 'kysely';
import { isProvisional } from '../players/rating.ts';
import { ALL_TIME, choicesIn, PLAIN_BOARD } from './boards.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { readHistory, weeksOf } from './history.ts';
import { asJson, rowsIn } from './json-rows.ts';
import { findPlayer, playerOf, presentPlayers } from './players.ts';
import { progressRowsOf } from './progress.ts';
import { RANK, TOTAL } from './ranks.ts';
import type { Database, Score } from './tables.ts';

const PROGRESS_POINTS = 100;

function standingsOf(db: Database, player: Expression<string>) {
  const latest = db
    .selectFrom('scores')
    .select(['score', 'run', 'ended_at'])
    .where('player', '=', player)
    .where('board', '=', PLAIN_BOARD)
    .where('hidden', '=', 0)
    .orderBy('ended_at', 'desc')
    .limit(sql.lit(PROGRESS_POINTS));
  return db
    .selectFrom('standings')
    .innerJoin('runs', 'runs.id', 'standings.run')
    .select(['board', 'score', 'run', 'standings.ended_at', 'rated_games', 'listed'])
    .select(['game', 'mode', 'version', 'options', 'result', RANK, TOTAL, asJson(db, latest).as('latest')])
    .where('player', '=', player)
    .where('period', '=', ALL_TIME)
    .orderBy('game')
    .orderBy('version', 'desc')
    .orderBy('board');
}

const botRecordsOf = (db: Database, player: Expression<string>) =>
  db
    .selectFrom('bot_records')
    .select(['game', 'mode', 'level', 'won', 'drawn', 'lost'])
    .where('player', '=', player)
    .orderBy('game')
    .orderBy('mode')
    .orderBy('level');

/** All but the runs, in one statement and so of one moment. */
const readLists = compiledOnce((db, blank: Blank<{ player: string }>) => {
  const player = blank('player');
  return presentPlayers(db)
    .select([
      'created_at',
      asJson(db, standingsOf(db, player)).as('standings'),
      asJson(db, botRecordsOf(db, player)).as('botRecords'),
      asJson(db, progressRowsOf(db, player)).as('progress'),
      asJson(db, weeksOf(db, player)).as('weeks'),
    ])
    .where('id', '=', player);
});

/** A banned player has none, and a merged one has that of the player whom they became. */
export async function readProfile(
  db: Database,
  id: string,
  page: { offset: number; limit: number },
): Promise<Profile | undefined> {
  const [lists] = await readLists(db, { player: id });
  if (!lists) {
    const heir = await findPlayer(db, id);
    return heir && readProfile(db, heir.id, page);
  }
  if (lists.banned) return undefined;
  const standings = rowsIn(lists.standings);
  return {
    ...playerOf(lists),
    joinedAt: new Date(lists.created_at).toISOString(),
    bests: standings.filter((row) => row.rated_games === 0).map(standingOf),
    ratings: standings.filter((row) => row.rated_games > 0).map(standingOf),
    botRecords: rowsIn(lists.botRecords),
    progress: Object.fromEntries(rowsIn(lists.progress).map(({ game, feats }) => [game, JSON.parse(feats)])),
    ...(await readHistory(db, id, rowsIn(lists.weeks), page)),
  };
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
}: Pick<Score, 'score' | 'run' | 'ended_at'>): ProfileStanding['progress'][0] => ({
  score,
  run,
  endedAt: new Date(ended_at).toISOString(),
});

const standingOf = (row: InferResult<ReturnType<typeof standingsOf>>[number]): ProfileStanding => ({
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
  progress: rowsIn(row.latest).reverse().map(pointOf),
});
