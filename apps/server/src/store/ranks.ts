import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { List } from './boards.ts';
import { type Database, keyIn, lotsOf, type Score, type Tables } from './tables.ts';

// Standings are ordered by a key of digits, and counted in buckets by how their keys begin. The buckets nest,
// about a hundred to a parent, so a rank or the start of a page is a few short sums at any size and with any
// number of ties. Only rows with the same score from the same 100 seconds are ever counted one by one.

const SCORE_DIGITS = 10;
const TIME_DIGITS = 13;
/** Taking a 32-bit score from this leaves ten digits, and puts high scores first. */
const SCORE_CEILING = 4_999_999_999;
/** Scores by the million, ten thousand, hundred and one; then times by 12 days, 3 hours and 100 seconds. */
export const BUCKET_LENGTHS = [4, 6, 8, 10, 14, 16, 18];
/** Stepping over this many rows is quicker than opening another bucket. */
const CHEAP_SKIP_ROWS = 200;

const COUNT_KEY = ['board', 'parent', 'period', 'bucket'] as const;

type Placed = List & { sort_key: string };

export const sortKeyOf = (
  { score, ended_at, player }: Pick<Score, 'score' | 'ended_at' | 'player'>,
  { lowestWins }: Measure,
): string =>
  String(SCORE_CEILING - (lowestWins ? -score : score)).padStart(SCORE_DIGITS, '0') +
  String(ended_at).padStart(TIME_DIGITS, '0') +
  player;

export const sortKeyFor = (player: string, sortKey: string): string =>
  sortKey.slice(0, SCORE_DIGITS + TIME_DIGITS) + player;

const pathTo = (sortKey: string): { parent: string; bucket: string }[] =>
  BUCKET_LENGTHS.map((length, depth) => ({
    parent: sortKey.slice(0, BUCKET_LENGTHS[depth - 1] ?? 0),
    bucket: sortKey.slice(0, length),
  }));

export const inList =
  ({ board, period }: List) =>
  (eb: ExpressionBuilder<Tables, never>): Expression<SqlBool> =>
    eb.and([eb(sql.ref('board'), '=', board), eb(sql.ref('period'), '=', period)]);

/** The standings that a list shows. */
export const listedIn =
  (list: List) =>
  (eb: ExpressionBuilder<Tables, never>): Expression<SqlBool> =>
    eb.and([inList(list)(eb), eb(sql.ref('listed'), '=', 1)]);

export const sumOfPlayers = sql<number>`cast(coalesce(sum(players), 0) as integer)`.as('players');

/** Counts standings in, and others out. */
export async function recount(tx: Database, added: Placed[], removed: Placed[]): Promise<void> {
  const changes = new Map<string, Tables['rank_counts']>();
  const note = ({ board, period, sort_key }: Placed, change: number): void => {
    for (const { parent, bucket } of pathTo(sort_key)) {
      const key = `${board} ${period} ${bucket}`;
      changes.set(key, { board, parent, period, bucket, players: (changes.get(key)?.players ?? 0) + change });
    }
  };
  for (const placed of added) note(placed, 1);
  for (const placed of removed) note(placed, -1);
  for (const lot of lotsOf([...changes.values()].filter(({ players }) => players !== 0))) {
    const counts = await tx
      .insertInto('rank_counts')
      .values(lot)
      .onConflict((conflict) =>
        conflict
          .columns(COUNT_KEY)
          .doUpdateSet((eb) => ({ players: eb('rank_counts.players', '+', eb.ref('excluded.players')) })),
      )
      .returningAll()
      .execute();
    const empty = counts.filter(({ players }) => players === 0);
    if (empty.length > 0) await tx.deleteFrom('rank_counts').where(keyIn(COUNT_KEY, empty)).execute();
  }
}

export async function totalOf(db: Database, list: List): Promise<number> {
  const { players } = await db
    .selectFrom('rank_counts')
    .select(sumOfPlayers)
    .where(inList(list))
    .where('parent', '=', '')
    .executeTakeFirstOrThrow();
  return players;
}

/** For a standing that is not listed, the rank that it would take. */
export async function rankOf(db: Database, placed: Placed): Promise<number> {
  const path = pathTo(placed.sort_key);
  const { players: inEarlierBuckets } = await db
    .selectFrom('rank_counts')
    .select(sumOfPlayers)
    .where(inList(placed))
    .where(
      'parent',
      'in',
      path.map(({ parent }) => parent),
    )
    .where('bucket', '<', placed.sort_key)
    .where(
      'bucket',
      'not in',
      path.map(({ bucket }) => bucket),
    )
    .executeTakeFirstOrThrow();
  const { inOwnBucket } = await db
    .selectFrom('standings')
    .select(sql<number>`cast(count(*) as integer)`.as('inOwnBucket'))
    .where(listedIn(placed))
    .where('sort_key', '>', placed.sort_key.slice(0, BUCKET_LENGTHS.at(-1)))
    .where('sort_key', '<', placed.sort_key)
    .executeTakeFirstOrThrow();
  return inEarlierBuckets + inOwnBucket + 1;
}

/** The way to the row at an offset, which must be in the list: start after `bucket`, and skip a few. */
export async function seek(
  db: Database,
  list: List,
  offset: number,
): Promise<{ bucket: string; skip: number }> {
  let [bucket, skip] = ['', offset];
  for (let depth = 0; depth < BUCKET_LENGTHS.length && skip > CHEAP_SKIP_ROWS; depth++) {
    const children = await db
      .selectFrom('rank_counts')
      .select(['bucket', 'players'])
      .where(inList(list))
      .where('parent', '=', bucket)
      .orderBy('bucket')
      .execute();
    for (const child of children) {
      bucket = child.bucket;
      if (skip < child.players) break;
      skip -= child.players;
    }
  }
  return { bucket, skip };
}
