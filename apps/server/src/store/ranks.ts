import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { List } from './boards.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { asJson, insertRows, rowsIn } from './json-rows.ts';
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

/** A list, or the blanks for one in a query that is compiled once. */
export type ListOperands = Record<keyof List, string | Expression<string>>;

export const listIn = (blank: Blank<List>): ListOperands => ({
  board: blank('board'),
  period: blank('period'),
});

export const inList =
  ({ board, period }: ListOperands) =>
  (eb: ExpressionBuilder<Tables, never>): Expression<SqlBool> =>
    eb.and([eb(sql.ref('board'), '=', board), eb(sql.ref('period'), '=', period)]);

/** The standings that a list shows. */
export const listedIn =
  (list: ListOperands) =>
  (eb: ExpressionBuilder<Tables, never>): Expression<SqlBool> =>
    eb.and([inList(list)(eb), eb(sql.ref('listed'), '=', 1)]);

export const sumOfPlayers = sql<number>`cast(coalesce(sum(players), 0) as integer)`.as('players');

/** By bucket, how its count is to change. */
type Changes = Map<string, Tables['rank_counts']>;

const heldBack = new WeakMap<Database, Changes>();

/**
 * Writes the counts that some work changes once, after it. All who store a score on a board change its first buckets,
 * so these rows are locked last and in one order.
 */
export async function countLast(tx: Database, work: () => Promise<void>): Promise<void> {
  const changes: Changes = new Map();
  heldBack.set(tx, changes);
  await work().finally(() => heldBack.delete(tx));
  await writeCounts(tx, changes);
}

/** Counts standings in, and others out. */
export async function recount(tx: Database, added: Placed[], removed: Placed[]): Promise<void> {
  const changes: Changes = heldBack.get(tx) ?? new Map();
  const note = ({ board, period, sort_key }: Placed, change: number): void => {
    for (const { parent, bucket } of pathTo(sort_key)) {
      const key = `${board} ${period} ${bucket}`;
      changes.set(key, { board, parent, period, bucket, players: (changes.get(key)?.players ?? 0) + change });
    }
  };
  for (const placed of added) note(placed, 1);
  for (const placed of removed) note(placed, -1);
  if (!heldBack.has(tx)) await writeCounts(tx, changes);
}

async function writeCounts(tx: Database, changes: Changes): Promise<void> {
  const inOrder = [...changes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, change]) => change);
  for (const lot of lotsOf(inOrder.filter(({ players }) => players !== 0))) {
    await insertRows(tx, 'rank_counts', lot)
      .onConflict((conflict) =>
        conflict
          .columns(COUNT_KEY)
          .doUpdateSet((eb) => ({ players: eb('rank_counts.players', '+', eb.ref('excluded.players')) })),
      )
      .execute();
    const lessened = lot.filter(({ players }) => players < 0);
    if (lessened.length > 0)
      await tx.deleteFrom('rank_counts').where(keyIn(COUNT_KEY, lessened)).where('players', '=', 0).execute();
  }
}

const readTotal = compiledOnce((db, blank: Blank<List>) =>
  db
    .selectFrom('rank_counts')
    .select(sumOfPlayers)
    .where(inList(listIn(blank)))
    .where('parent', '=', ''),
);

export const totalOf = async (db: Database, list: List): Promise<number> =>
  (await readTotal(db, list))[0]?.players ?? 0;

const bucketsOf = (lengths: number[]): string =>
  lengths.map((length) => `substr(standings.sort_key, 1, ${length})`).join(', ');

const COUNTS = `select coalesce(sum(players), 0) from rank_counts
  where rank_counts.board = standings.board and rank_counts.period = standings.period`;

/** To select from `standings`: a row's rank, or for one that is not listed the rank that it would take. */
export const RANK = sql
  .raw<number>(`cast(1
    + (${COUNTS} and parent in ('', ${bucketsOf(BUCKET_LENGTHS.slice(0, -1))})
      and bucket < standings.sort_key and bucket not in (${bucketsOf(BUCKET_LENGTHS)}))
    + (select count(*) from standings as near
      where near.board = standings.board and near.period = standings.period and near.listed = 1
      and near.sort_key > ${bucketsOf(BUCKET_LENGTHS.slice(-1))} and near.sort_key < standings.sort_key)
    as integer)`)
  .as('rank');

/** To select from `standings`: how many rows a row's list shows. */
export const TOTAL = sql.raw<number>(`cast((${COUNTS} and parent = '') as integer)`).as('total');

const readBuckets = compiledOnce((db, blank: Blank<List & { parent: string }>) => {
  const buckets = db
    .selectFrom('rank_counts')
    .select(['bucket', 'players'])
    .where(inList(listIn(blank)))
    .where('parent', '=', blank('parent'))
    .orderBy('bucket');
  return db.selectNoFrom(asJson(db, buckets).as('buckets'));
});

/** The way to the row at an offset, which must be in the list: start after `bucket`, and skip a few. */
export async function seek(
  db: Database,
  list: List,
  offset: number,
): Promise<{ bucket: string; skip: number }> {
  let [bucket, skip] = ['', offset];
  for (let depth = 0; depth < BUCKET_LENGTHS.length && skip > CHEAP_SKIP_ROWS; depth++) {
    const [children] = await readBuckets(db, { ...list, parent: bucket });
    for (const child of children ? rowsIn(children.buckets) : []) {
      bucket = child.bucket;
      if (skip < child.players) break;
      skip -= child.players;
    }
  }
  return { bucket, skip };
}
