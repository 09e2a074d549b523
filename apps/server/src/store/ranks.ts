import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { List } from './boards.ts';
import type { Database, Score, Tables } from './tables.ts';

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

type Placed = List & { sort_key: string };

export const sortKeyOf = ({
  score,
  ended_at,
  player,
}: Pick<Score, 'score' | 'ended_at' | 'player'>): string =>
  String(SCORE_CEILING - score).padStart(SCORE_DIGITS, '0') +
  String(ended_at).padStart(TIME_DIGITS, '0') +
  player;

const pathTo = (sortKey: string): { parent: string; bucket: string }[] =>
  BUCKET_LENGTHS.map((length, depth) => ({
    parent: sortKey.slice(0, BUCKET_LENGTHS[depth - 1] ?? 0),
    bucket: sortKey.slice(0, length),
  }));

export const inList =
  ({ board, period }: List) =>
  (eb: ExpressionBuilder<Tables, never>): Expression<SqlBool> =>
    eb.and([eb(sql.ref('board'), '=', board), eb(sql.ref('period'), '=', period)]);

export const sumOfPlayers = sql<number>`cast(coalesce(sum(players), 0) as integer)`.as('players');

/** Counts a standing in, or out again. */
export async function count(tx: Database, placed: Placed, change: 1 | -1): Promise<void> {
  const { board, period } = placed;
  const path = pathTo(placed.sort_key);
  await tx
    .insertInto('rank_counts')
    .values(path.map((step) => ({ board, period, ...step, players: change })))
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'parent', 'period', 'bucket'])
        .doUpdateSet((eb) => ({ players: eb('rank_counts.players', '+', change) })),
    )
    .execute();
  if (change > 0) return;
  await tx
    .deleteFrom('rank_counts')
    .where(inList(placed))
    .where(
      'parent',
      'in',
      path.map(({ parent }) => parent),
    )
    .where('players', '=', 0)
    .execute();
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
    .where(inList(placed))
    .where('sort_key', '>', placed.sort_key.slice(0, BUCKET_LENGTHS.at(-1)))
    .where('sort_key', '<=', placed.sort_key)
    .executeTakeFirstOrThrow();
  return inEarlierBuckets + inOwnBucket;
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
