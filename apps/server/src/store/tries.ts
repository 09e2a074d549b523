import type { ContestKind, OwnTry } from '@hoofbeat/shared/protocol/tries.ts';
import { lockAnswersLeft } from './challenges.ts';
import { NO_NODE } from './journal.ts';
import { type Opening, writeOpening } from './journal-pages.ts';
import { findPlayers } from './players.ts';
import { type Database, keyIn, lotsOf, ROWS_PER_STEP, type Tables } from './tables.ts';
import { besideOthers, lockPlayers } from './transactions.ts';

// A try is stored with its room's opening, and gets its result with its run. In between it hangs on the room's row,
// so a room that is dropped with nothing played gives its try back.

export type Try = Tables['tries'];

/** What a player has a number of tries at. */
export interface Contest {
  kind: ContestKind;
  id: string;
  /** With 0 nothing is spent, but a try that is under way still comes first. */
  tries: number;
  /** Whether one who has no try left is refused. Otherwise they play on outside the contest. */
  isRequired?: boolean;
}

export interface TryRequest {
  opening: Opening;
  player: string;
  contests: Contest[];
  date: number;
}

export type TryAnswer = 'spent' | 'not-spent' | 'no-tries-left' | { underWay: string };

const KEY = ['kind', 'contest', 'player'] as const;
type Holder = Pick<Try, (typeof KEY)[number]>;
const keyOf = ({ kind, contest, player }: Holder): string => `${kind} ${contest} ${player}`;
const isAnswer = ({ kind }: Try): boolean => kind === 'challenge';

/** Spends a try in each contest that has one left, unless an earlier try there is still under way. */
export const spendTries = (db: Database, requests: TryRequest[]): Promise<TryAnswer[]> =>
  besideOthers(db, async (tx) => {
    const accounts = await findPlayers(
      tx,
      requests.map(({ player }) => player),
    );
    await lockPlayers(
      tx,
      accounts.flatMap((account) => account?.id ?? []),
    );
    // The room of a player who has just deleted their data is closed a moment later.
    const asked = requests.map((request, index) => ({
      ...request,
      rows: triesOf(request, accounts[index]?.id),
    }));
    const answersLeft = await lockAnswersLeft(
      tx,
      asked.flatMap(({ rows }) => rows.filter(isAnswer).map(({ contest }) => contest)),
    );
    const answers: TryAnswer[] = [];
    for (const lot of lotsOf(asked)) answers.push(...(await spendSome(tx, lot, answersLeft)));
    return answers;
  });

async function spendSome(
  tx: Database,
  requests: (TryRequest & { rows: Try[] })[],
  answersLeft: Map<string, number>,
): Promise<TryAnswer[]> {
  const held = await countHeld(
    tx,
    requests.flatMap(({ rows }) => rows),
  );
  const spent: Try[] = [];
  const placesIn = (row: Try): number =>
    (isAnswer(row) ? answersLeft.get(row.contest) : undefined) ?? Infinity;
  const answers = requests.map(({ contests, rows }): TryAnswer => {
    const underWay = rows.map((row) => held.get(keyOf(row))?.underWay).find(Boolean);
    if (underWay) return { underWay };
    const isLeft = (row: Try): boolean =>
      (held.get(keyOf(row))?.count ?? 0) < row.allowed && placesIn(row) > 0;
    if (rows.some((row, at) => contests[at]?.isRequired && !isLeft(row))) return 'no-tries-left';
    const left = rows.filter(isLeft);
    for (const row of left) held.set(keyOf(row), { count: row.allowed, underWay: row.run });
    for (const row of left.filter(isAnswer)) answersLeft.set(row.contest, placesIn(row) - 1);
    spent.push(...left);
    return left.length > 0 ? 'spent' : 'not-spent';
  });
  if (spent.length === 0) return answers;
  await storeOpenings(
    tx,
    requests.flatMap(({ opening }, index) => (answers[index] === 'spent' ? opening : [])),
  );
  await tx.insertInto('tries').values(spent).execute();
  return answers;
}

function triesOf({ opening, contests, date }: TryRequest, player: string | undefined): Try[] {
  if (player === undefined) return [];
  const run = opening.header.id;
  return contests.map(({ kind, id, tries }) => ({
    run,
    kind,
    contest: id,
    player,
    allowed: tries,
    started_at: date,
    live_room: run,
    score: null,
    ended_at: null,
  }));
}

/** A try whose room a fault has stopped is spent, and holds up no other. */
async function countHeld(
  tx: Database,
  holders: Holder[],
): Promise<Map<string, { count: number; underWay: string | null }>> {
  if (holders.length === 0) return new Map();
  const rows = await tx
    .selectFrom('tries')
    .leftJoin('live_rooms', (join) => join.onRef('live_rooms.id', '=', 'live_room').on('fault', 'is', null))
    .select(KEY)
    .select(({ fn, cast }) => [
      cast<number>(fn.countAll(), 'integer').as('count'),
      fn.min<string | null>('live_rooms.id').as('underWay'),
    ])
    .where(keyIn(KEY, holders))
    .where('allowed', '>', 0)
    .groupBy(KEY)
    .execute();
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** A node of a cluster has claimed its rooms already, and stays their owner. */
async function storeOpenings(tx: Database, openings: Opening[]): Promise<void> {
  await tx
    .insertInto('live_rooms')
    .values(
      openings.map((opening) => ({
        id: opening.header.id,
        opening: writeOpening({ ...opening, isTry: true }),
        owner: NO_NODE,
      })),
    )
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({ opening: eb.ref('excluded.opening') })),
    )
    .execute();
}

export type TryResult = Pick<Try, 'run' | 'score'> & { ended_at: number };

/** Gives runs' tries their results, and answers with them. Call it before the rooms' rows go. */
export async function finishTries(tx: Database, results: TryResult[]): Promise<Try[]> {
  if (results.length === 0) return [];
  const rooms = results.map(({ run }) => run);
  const tried = await tx.selectFrom('tries').select('run').where('live_room', 'in', rooms).execute();
  const finished = [];
  for (const { run, ...result } of results.filter(({ run }) => tried.some((row) => row.run === run))) {
    const update = tx.updateTable('tries').set({ ...result, live_room: null });
    finished.push(...(await update.where('run', '=', run).returningAll().execute()));
  }
  return finished;
}

/** The contests that a run is a try in, from the opening of its room on. */
export const findTries = (db: Database, run: string): Promise<(OwnTry & { player: string })[]> =>
  db
    .selectFrom('tries')
    .select(['kind', 'contest', 'player', 'allowed'])
    .select((eb) =>
      eb
        .selectFrom('tries as earlier')
        .select(({ fn, cast }) => cast<number>(fn.countAll(), 'integer').as('count'))
        .whereRef('earlier.kind', '=', 'tries.kind')
        .whereRef('earlier.contest', '=', 'tries.contest')
        .whereRef('earlier.player', '=', 'tries.player')
        .whereRef('earlier.started_at', '<=', 'tries.started_at')
        .$asScalar()
        .$notNull()
        .as('number'),
    )
    .where('run', '=', run)
    .where('allowed', '>', 0)
    .execute();

const someTriesOf = (tx: Database, player: string) =>
  tx.selectFrom('tries').select('run').where('player', '=', player).limit(ROWS_PER_STEP);

/** Takes away a step's worth of a player's tries. True when none was left. */
export async function dropTriesOf(tx: Database, player: string): Promise<boolean> {
  const dropped = await tx
    .deleteFrom('tries')
    .where('run', 'in', someTriesOf(tx, player))
    .executeTakeFirstOrThrow();
  return dropped.numDeletedRows < ROWS_PER_STEP;
}

/** Moves a step's worth. Where that makes more tries than a contest allows, the earliest count. */
export async function moveTries(
  tx: Database,
  from: string,
  into: string,
): Promise<{ isDone: boolean; dropped: Try[] }> {
  const moved = await tx
    .updateTable('tries')
    .set({ player: into })
    .where('run', 'in', someTriesOf(tx, from))
    .returningAll()
    .execute();
  if (moved.length === 0) return { isDone: true, dropped: [] };
  const held = await tx
    .selectFrom('tries')
    .selectAll()
    .where(keyIn(KEY, moved))
    .orderBy('started_at')
    .orderBy('run')
    .execute();
  const counts = new Map<string, number>();
  const dropped = held.filter((row) => {
    const count = (counts.get(keyOf(row)) ?? 0) + 1;
    counts.set(keyOf(row), count);
    return count > row.allowed;
  });
  for (const lot of lotsOf(dropped)) {
    const isDropped = keyIn(['run', 'kind'], lot);
    await tx.deleteFrom('tries').where(isDropped).where('kind', '!=', 'event').execute();
    // An event's row is what hides its run until the bell.
    await tx.updateTable('tries').set({ allowed: 0 }).where(isDropped).execute();
  }
  return { isDone: moved.length < ROWS_PER_STEP, dropped };
}
