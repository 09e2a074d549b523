import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { sql } from 'kysely';
import { boardFor, type List, misplacedFor, periodsOf } from './boards.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { insertRows } from './json-rows.ts';
import { type Account, findUnmerged } from './players.ts';
import { inList, listIn, RANK, recount, sortKeyFor, sortKeyOf } from './ranks.ts';
import { type Database, keyIn, lotsOf, type RowFilter, type Score, type Tables } from './tables.ts';

// The only writer of standings and their counts. Its callers hold the standings lock alone, or share it and hold
// their players' locks.

export type Standing = Tables['standings'];

/** Each brings up to seven rows of counts with it. */
export const STANDINGS_PER_STEP = 25;

const KEY = ['player', 'period', 'board'] as const;
const keyOf = ({ player, period, board }: Standing): string => `${player} ${period} ${board}`;
const onlyListed = (standings: Standing[]): Standing[] => standings.filter(({ listed }) => listed);

/** A score shows once its player has a name, and a rating at once. */
const isListed = ({ name, banned }: Account, ratedGames: number): number =>
  Number(!banned && (name !== null || ratedGames > 0));

/** A later rating replaces an earlier one. A score must be better, or as good and earlier. */
function replaces(next: Standing, held: Standing | undefined): boolean {
  if (!held) return true;
  if (next.rated_games !== held.rated_games) return next.rated_games > held.rated_games;
  return next.sort_key === held.sort_key ? next.run < held.run : next.sort_key < held.sort_key;
}

/** A row as it would be this player's. */
export function standingOf(account: Account, row: Omit<Standing, 'listed'>): Standing {
  const sort_key = sortKeyFor(account.id, row.sort_key);
  const board = boardFor(row.board, account);
  return { ...row, board, player: account.id, sort_key, listed: isListed(account, row.rated_games) };
}

/** One for each window. */
export const standingsOf = (account: Account, { day, ...score }: Score, measure: Measure): Standing[] =>
  Object.values(periodsOf(day)).map((period) =>
    standingOf(account, { ...score, period, sort_key: sortKeyOf(score, measure) }),
  );

export type RankedStanding = Standing & { rank: number };

const readStanding = compiledOnce((db, blank: Blank<List & { player: string }>) =>
  db
    .selectFrom('standings')
    .selectAll()
    .select(RANK)
    .where('player', '=', blank('player'))
    .where(inList(listIn(blank))),
);

export const findStanding = async (
  db: Database,
  list: List,
  player: string,
): Promise<RankedStanding | undefined> => (await readStanding(db, { ...list, player }))[0];

/** Enters each that is now its player's row in its list. */
export async function offer(tx: Database, standings: Standing[]): Promise<void> {
  const best = new Map<string, Standing>();
  for (const standing of standings)
    if (replaces(standing, best.get(keyOf(standing)))) best.set(keyOf(standing), standing);
  for (const lot of lotsOf([...best.values()])) {
    const rows = await tx.selectFrom('standings').selectAll().where(keyIn(KEY, lot)).execute();
    const held = new Map(rows.map((row) => [keyOf(row), row]));
    const better = lot.filter((standing) => replaces(standing, held.get(keyOf(standing))));
    await replace(
      tx,
      better,
      better.flatMap((standing) => held.get(keyOf(standing)) ?? []),
    );
  }
}

async function replace(tx: Database, next: Standing[], former: Standing[]): Promise<void> {
  if (former.length > 0) await tx.deleteFrom('standings').where(keyIn(KEY, former)).execute();
  if (next.length > 0) await insertRows(tx, 'standings', next).execute();
  await recount(tx, onlyListed(next), onlyListed(former));
}

const someOf = (tx: Database, player: string, filter: RowFilter): Promise<Standing[]> =>
  tx
    .selectFrom('standings')
    .selectAll()
    .where('player', '=', player)
    .where(filter)
    .limit(sql.lit(STANDINGS_PER_STEP))
    .execute();

/** Takes away a step's worth of a player's rows, and gives them. */
export async function withdraw(
  tx: Database,
  player: string,
  filter: RowFilter = sql`true`,
): Promise<Standing[]> {
  const held = await someOf(tx, player, filter);
  await replace(tx, [], held);
  return held;
}

/** Lists the rows of guests who have just taken names, and who have few. */
export async function listAll(tx: Database, players: string[]): Promise<void> {
  const listed = await tx
    .updateTable('standings')
    .set({ listed: 1 })
    .where('player', 'in', players)
    .where('listed', '=', 0)
    .returning(['board', 'period', 'sort_key'])
    .execute();
  await recount(tx, listed, []);
}

/** Shows, hides or moves a step's worth of a player's rows, as their name, ban and kind now have it. True when none is left. */
export async function relist(tx: Database, player: string): Promise<boolean> {
  const account = await findUnmerged(tx, player);
  if (!account) return true;
  const [score, rating] = [sql.lit(isListed(account, 0)), sql.lit(isListed(account, 1))];
  const held = await withdraw(
    tx,
    player,
    sql`(listed <> case rated_games when 0 then ${score} else ${rating} end or ${misplacedFor(account)})`,
  );
  await offer(
    tx,
    held.map((row) => standingOf(account, row)),
  );
  return held.length < STANDINGS_PER_STEP;
}
