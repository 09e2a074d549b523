import {
  kindOf,
  type Leaderboard,
  type LeaderboardEntry,
  type PastDays,
  type PlayerKind,
  type TimeWindow,
  tagOf,
} from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import { isProvisional } from '../players/rating.ts';
import {
  ALL_TIME,
  type BoardKind,
  boardFor,
  boardOf,
  dayOfPeriod,
  firstTriesOf,
  type List,
  periodsOf,
} from './boards.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { asJson, rowsIn } from './json-rows.ts';
import { findPlayerByToken } from './players.ts';
import { type ListOperands, listedIn, listIn, seek, sumOfPlayers, totalOf } from './ranks.ts';
import { findStanding, type RankedStanding } from './standings.ts';
import type { Database } from './tables.ts';
import { inSnapshot } from './transactions.ts';

const NEIGHBOURS = 2;
const DAYS_PER_PAGE = 30;

export interface LeaderboardQuery {
  kind: BoardKind;
  /** Whose board it is. The people's by default. */
  players?: PlayerKind;
  window: TimeWindow;
  /** In place of the window, a daily's first tries of that day. */
  tries?: 'first';
  day: string;
  offset: number;
  limit: number;
  /** Whose row and neighbours to give. */
  player: string | undefined;
  /** Names that player if `player` does not, which saves the caller a trip to the store. */
  tokenHash?: string;
  newestVersion: number;
  /** Where an older version names this board by other options. */
  optionsByVersion?: Record<number, BoardKind['options']>;
}

const rowsOf = (db: Database, list: ListOperands) =>
  db
    .selectFrom('standings')
    .innerJoin('players', 'players.id', 'standings.player')
    .select(['player', 'name', 'program', 'score', 'run', 'badges', 'rated_games', 'ended_at'])
    .where(listedIn(list));

type Row = Awaited<ReturnType<ReturnType<typeof rowsOf>['executeTakeFirstOrThrow']>>;

const entryOf = (row: Row, rank: number): LeaderboardEntry => ({
  rank,
  player: row.player,
  name: row.name ?? '',
  tag: tagOf(row.player),
  ...kindOf(row),
  score: row.score,
  run: row.run,
  endedAt: new Date(row.ended_at).toISOString(),
  badges: JSON.parse(row.badges),
  provisional: isProvisional(row.rated_games),
});

type Rows = Pick<Leaderboard, 'entries' | 'own' | 'ownBest' | 'around' | 'total' | 'versions'>;

export function readLeaderboard(
  db: Database,
  {
    kind,
    players = {},
    window,
    tries,
    day,
    offset,
    limit,
    player: named,
    tokenHash,
    newestVersion,
    optionsByVersion,
  }: LeaderboardQuery,
): Promise<Rows> {
  const period = tries ? firstTriesOf(day) : periodsOf(day)[window];
  const list = { board: boardFor(boardOf(kind), players), period };
  return inSnapshot(db, async (tx) => {
    const total = await totalOf(tx, list);
    const player = named ?? (tokenHash && (await findPlayerByToken(tx, tokenHash))?.id);
    const standing = player === undefined ? undefined : await findStanding(tx, list, player);
    const around = standing?.listed ? await readAround(tx, list, standing) : [];
    return {
      entries: offset < total && limit > 0 ? await readPage(tx, list, offset, limit) : [],
      own: around.find((entry) => entry.player === player) ?? null,
      ownBest: standing && (standing.listed || named === undefined) ? standing.score : null,
      around,
      total,
      versions: [
        newestVersion,
        ...(await playedVersionsBefore(tx, kind, players, newestVersion, optionsByVersion)),
      ],
    };
  });
}

/** With `heading`, the whole answer. As text it crosses to the rooms' thread at next to no cost to that. */
export const readLeaderboardJson = async (
  db: Database,
  query: LeaderboardQuery,
  heading: Omit<Leaderboard, keyof Rows>,
): Promise<string> => JSON.stringify({ ...(await readLeaderboard(db, query)), ...heading });

type PageBounds = List & { bucket: string; skip: number; limit: number };

// SQLite prepares a statement anew each time if a limit or an offset is a bare parameter.
const readRows = compiledOnce((db, blank: Blank<PageBounds>) => {
  // Skipping in a query of its own stays within the index, and joins nothing.
  const firstKey = db
    .selectFrom('standings')
    .select('sort_key')
    .where(listedIn(listIn(blank)))
    .where('sort_key', '>', blank('bucket'))
    .orderBy('sort_key')
    .limit(sql.lit(1))
    .offset(sql<number>`${blank('skip')} + 0`);
  const rows = rowsOf(db, listIn(blank))
    .where('sort_key', '>=', firstKey)
    .orderBy('sort_key')
    .limit(sql<number>`${blank('limit')} + 0`);
  return db.selectNoFrom(asJson(db, rows).as('rows'));
});

async function readPage(
  db: Database,
  list: List,
  offset: number,
  limit: number,
): Promise<LeaderboardEntry[]> {
  const [page] = await readRows(db, { ...list, ...(await seek(db, list, offset)), limit });
  return page ? rowsIn(page.rows).map((row, index) => entryOf(row, offset + index + 1)) : [];
}

const readNeighbours = compiledOnce((db, blank: Blank<List & { sortKey: string }>) => {
  const rows = rowsOf(db, listIn(blank));
  const above = rows
    .where('sort_key', '<', blank('sortKey'))
    .orderBy('sort_key', 'desc')
    .limit(sql.lit(NEIGHBOURS));
  const rest = rows
    .where('sort_key', '>=', blank('sortKey'))
    .orderBy('sort_key')
    .limit(sql.lit(NEIGHBOURS + 1));
  return db.selectNoFrom([asJson(db, above).as('above'), asJson(db, rest).as('rest')]);
});

async function readAround(db: Database, list: List, own: RankedStanding): Promise<LeaderboardEntry[]> {
  const [found] = await readNeighbours(db, { ...list, sortKey: own.sort_key });
  if (!found) return [];
  const above = rowsIn(found.above).reverse();
  return [...above, ...rowsIn(found.rest)].map((row, index) => entryOf(row, own.rank - above.length + index));
}

async function playedVersionsBefore(
  db: Database,
  kind: BoardKind,
  players: PlayerKind,
  newest: number,
  optionsByVersion: LeaderboardQuery['optionsByVersion'],
): Promise<number[]> {
  const versions = [];
  for (let version = newest - 1; version > 0; version--) {
    const board = boardOf({ ...kind, version, options: optionsByVersion?.[version] ?? kind.options });
    if (await totalOf(db, { board: boardFor(board, players), period: ALL_TIME })) versions.push(version);
  }
  return versions;
}

export function readPastDays(
  db: Database,
  kind: BoardKind,
  beforeDay: string,
  players: PlayerKind = {},
  tries?: 'first',
): Promise<PastDays> {
  const periodOf = (day: string): string => (tries ? firstTriesOf(day) : periodsOf(day).day);
  const board = boardFor(boardOf(kind), players);
  return inSnapshot(db, async (tx) => {
    const played = await tx
      .selectFrom('rank_counts')
      .select(['period', sumOfPlayers])
      .where('board', '=', board)
      .where('parent', '=', '')
      .where('period', '>', periodOf('1970-01-01'))
      .where('period', '<', periodOf(beforeDay))
      .groupBy('period')
      .orderBy('period', 'desc')
      .limit(DAYS_PER_PAGE + 1)
      .execute();
    const days = [];
    for (const { period, players } of played.slice(0, DAYS_PER_PAGE)) {
      const winner = await rowsOf(tx, { board, period })
        .orderBy('sort_key')
        .limit(1)
        .executeTakeFirstOrThrow();
      days.push({ day: dayOfPeriod(period), total: players, winner: entryOf(winner, 1) });
    }
    return { days, hasMore: played.length > DAYS_PER_PAGE };
  });
}
