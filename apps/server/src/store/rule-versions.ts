import { ALL_TIME } from './boards.ts';
import type { Database } from './tables.ts';

// What the database holds of one version of a game's rules.

export interface RuleVersion {
  game: string;
  version: number;
}

const NEWEST_RUNS = 50;
const LEADERS_PER_BOARD = 10;
const MOST_BOARDS = 10;
const LIVE_ROOMS = 50;

export async function findFingerprint(db: Database, rules: RuleVersion): Promise<string | undefined> {
  const found = db.selectFrom('rule_fingerprints').select('fingerprint');
  return (await found.where((eb) => eb.and(rules)).executeTakeFirst())?.fingerprint;
}

export async function saveFingerprint(db: Database, rules: RuleVersion, fingerprint: string): Promise<void> {
  await db
    .insertInto('rule_fingerprints')
    .values({ ...rules, fingerprint })
    .onConflict((conflict) => conflict.columns(['game', 'version']).doUpdateSet({ fingerprint }))
    .execute();
}

export async function listNewestRuns(db: Database, rules: RuleVersion): Promise<string[]> {
  const runs = await db
    .selectFrom('runs')
    .select('id')
    .where((eb) => eb.and(rules))
    .orderBy('ended_at', 'desc')
    .limit(NEWEST_RUNS)
    .execute();
  return runs.map(({ id }) => id);
}

/** The best of all time, with every board's first before any board's second. */
export async function listLeadingRuns(db: Database, boards: string[]): Promise<string[]> {
  const leaders: { run: string; place: number }[] = [];
  for (const board of boards.slice(0, MOST_BOARDS)) {
    const rows = await db
      .selectFrom('standings')
      .select('run')
      .where((eb) => eb.and({ board, period: ALL_TIME, listed: 1 }))
      .orderBy('sort_key')
      .limit(LEADERS_PER_BOARD)
      .execute();
    leaders.push(...rows.map(({ run }, place) => ({ run, place })));
  }
  return leaders.sort((a, b) => a.place - b.place).map(({ run }) => run);
}

/** Those that have not failed. A game's name holds nothing that `like` reads as a pattern. */
export async function listRoomsOf(db: Database, { game, version }: RuleVersion): Promise<string[]> {
  const rooms = await db
    .selectFrom('live_rooms')
    .select('id')
    .where('fault', 'is', null)
    .where('opening', 'like', `%"game":"${game}"%`)
    .where('opening', 'like', `%"version":${version},%`)
    .limit(LIVE_ROOMS)
    .execute();
  return rooms.map(({ id }) => id);
}
