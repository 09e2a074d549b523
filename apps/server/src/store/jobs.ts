import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { DELETION } from './deletion.ts';
import { MERGE } from './merge.ts';
import { relist } from './standings.ts';
import type { Database, Job, JobPhase } from './tables.ts';
import { changeStandings } from './transactions.ts';

// Work that grows with a player's history goes in steps, each a short transaction, so that other writes get in between.
// The player's row says how far it has come, so any process can go on with it after a crash.

const PHASES: Record<Job, JobPhase[]> = { relist: [relist], merge: MERGE, delete: DELETION };

/** Long enough for another process that polls for SQLite's lock to find it free. */
const REST_MS = 10;
const oneAtATime = pLimit(1);

/** Takes a job's first step, which for most players is also its last. */
export type BeginJob = (player: string, job: Job) => Promise<void>;

class MergeUnderWay extends Error {
  readonly player: string;

  constructor(player: string) {
    super('A merge is under way');
    this.player = player;
  }
}

/** A change of standings that may begin jobs. It answers when they are done. */
export async function changePlayers<Answer>(
  db: Database,
  work: (tx: Database, begin: BeginJob) => Promise<Answer>,
): Promise<Answer> {
  const unfinished: string[] = [];
  try {
    const answer = await changeStandings(db, (tx) =>
      work(tx, async (player, job) => {
        if (!(await advance(tx, player, job, 0))) unfinished.push(player);
      }),
    );
    for (const player of unfinished) await finishJob(db, player);
    return answer;
  } catch (error) {
    if (!(error instanceof MergeUnderWay)) throw error;
    await finishJob(db, error.player);
    return changePlayers(db, work);
  }
}

/** Has `changePlayers` start over once no rows are on their way to or from these players. */
export async function waitForMerges(tx: Database, players: string[]): Promise<void> {
  const merge = await tx
    .selectFrom('players')
    .innerJoin('merged_players', 'merged_players.id', 'players.id')
    .select('players.id')
    .where('job', '=', 'merge')
    .where((eb) => eb('players.id', 'in', players).or('merged_players.player', 'in', players))
    .executeTakeFirst();
  if (merge) throw new MergeUnderWay(merge.id);
}

/** Finishes what a crash has interrupted. A job that another process is still at comes to no harm. */
export async function resumeJobs(db: Database): Promise<void> {
  for (const { id } of await db.selectFrom('players').select('id').where('job', 'is not', null).execute())
    await finishJob(db, id);
}

/** Repeats a change of standings until it says that it is done. All such steps of a process take turns. */
export async function inSteps(db: Database, step: (tx: Database) => Promise<boolean>): Promise<void> {
  for (let isDone = false; !isDone; )
    isDone = await oneAtATime(() => sleep(REST_MS).then(() => changeStandings(db, step)));
}

const finishJob = (db: Database, player: string): Promise<void> =>
  inSteps(db, async (tx) => {
    const row = await tx
      .selectFrom('players')
      .select(['job', 'job_phase'])
      .where('id', '=', player)
      .executeTakeFirst();
    return !row?.job || advance(tx, player, row.job, row.job_phase);
  });

/** Goes through the phases until one has more to do. True if none has. */
async function advance(tx: Database, player: string, job: Job, from: number): Promise<boolean> {
  const row = tx.updateTable('players').where('id', '=', player);
  for (const [job_phase, phase] of PHASES[job].entries()) {
    if (job_phase < from || (await phase(tx, player))) continue;
    await row.set({ job, job_phase }).execute();
    return false;
  }
  await row.set({ job: null }).execute();
  return true;
}
