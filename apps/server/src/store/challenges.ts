import type { Deal } from '@hoofbeat/shared/engine/header.ts';
import { leadOf, type Measure, measureOf, type Score } from '@hoofbeat/shared/engine/measure.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { Answer, AnsweredChallenge, ChallengeVerdict } from '@hoofbeat/shared/protocol/challenges.ts';
import { findPlayer, playerOf } from './players.ts';
import { findRun } from './run-summaries.ts';
import type { Database } from './tables.ts';
import { changeStandings } from './transactions.ts';
import type { Try } from './tries.ts';

/** Later players can still play a challenge, as practice. */
export const MAX_ANSWERS = 200;
const ANSWERED_SHOWN = 3;

export interface StoredChallenge {
  id: string;
  run: RunSummary;
  gains: number[];
  answers: Answer[];
  /** The players whose answers are under way. */
  playing: string[];
}

const verdictOf = (run: Measure & { scores: Score[] }, score: Score): ChallengeVerdict => {
  const lead = leadOf(run, score, run.scores[0] ?? null);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
};

export const findChallengeOfRun = async (db: Database, run: string): Promise<string | undefined> =>
  (await db.selectFrom('challenges').select('id').where('run', '=', run).executeTakeFirst())?.id;

/** A run has one challenge, however often it is asked for. Undefined if the run has been deleted. */
export const createChallenge = (
  db: Database,
  { id, run, deal, gains }: { id: string; run: string; deal: Deal; gains: number[] },
): Promise<string | undefined> =>
  changeStandings(db, async (tx) => {
    const seat = await tx.selectFrom('run_seats').select('player').where('run', '=', run).executeTakeFirst();
    // The seat may still name one who is being merged or deleted.
    const maker = seat?.player && (await findPlayer(tx, seat.player));
    if (!maker) return undefined;
    await tx
      .insertInto('challenges')
      .values({ id, run, player: maker.id, deal: JSON.stringify(deal), gains: JSON.stringify(gains) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return findChallengeOfRun(tx, run);
  });

/** Without banned players', and without what a merge or a moderator can bring: its maker's own, or a program's to a person. */
const answersTo = (db: Database, challenge: string, maker: string) =>
  db
    .selectFrom('tries')
    .innerJoin('players', 'players.id', 'tries.player')
    .select(['id', 'name', 'banned', 'program', 'run', 'score', 'ended_at'])
    .where((eb) => eb.and({ kind: 'challenge', contest: challenge, banned: 0 }))
    .where('id', '!=', maker)
    .where('program', '<=', db.selectFrom('players').select('program').where('id', '=', maker));

/** How many more answers each takes. Other nodes wait until this transaction has taken its share. */
export async function lockAnswersLeft(tx: Database, ids: string[]): Promise<Map<string, number>> {
  const left = new Map<string, number>();
  if (ids.length === 0) return left;
  const challenges = await tx
    .selectFrom('challenges')
    .select(['id', 'player'])
    .where('id', 'in', [...new Set(ids)])
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  for (const { id, player } of challenges)
    left.set(id, MAX_ANSWERS - (await answersTo(tx, id, player).execute()).length);
  return left;
}

/** A banned player's challenges are out of sight. */
export async function readChallenge(db: Database, id: string): Promise<StoredChallenge | undefined> {
  const row = await db
    .selectFrom('challenges')
    .innerJoin('players', 'players.id', 'challenges.player')
    .select(['run', 'player', 'gains'])
    .where('challenges.id', '=', id)
    .where('banned', '=', 0)
    .executeTakeFirst();
  const run = row && (await findRun(db, row.run));
  if (!row || !run) return undefined;
  const tries = await answersTo(db, id, row.player).orderBy('started_at').execute();
  const answers = tries
    .filter(({ ended_at }) => ended_at !== null)
    .map((one) => ({
      player: playerOf(one),
      run: one.run,
      score: one.score,
      verdict: verdictOf(run, one.score),
    }))
    .sort((a, b) => Math.sign(leadOf(run, b.score, a.score)));
  return {
    id,
    run,
    gains: JSON.parse(row.gains),
    answers,
    playing: tries.flatMap((one) => (one.ended_at === null ? one.id : [])),
  };
}

export async function findChallengeDeal(db: Database, id: string): Promise<Deal | undefined> {
  const row = await db.selectFrom('challenges').select('deal').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.deal);
}

/** Brings the challenges that these tries have answered to the top of their makers' lists. */
export async function noteAnswers(tx: Database, tries: Try[]): Promise<void> {
  for (const { kind, contest, ended_at } of tries)
    if (kind === 'challenge')
      await tx.updateTable('challenges').set({ answered_at: ended_at }).where('id', '=', contest).execute();
}

/** The latest first. */
export async function listAnswered(db: Database, maker: string, since: number): Promise<AnsweredChallenge[]> {
  const challenges = await db
    .selectFrom('challenges')
    .innerJoin('runs', 'runs.id', 'challenges.run')
    .select(['challenges.id', 'game', 'result'])
    .where('player', '=', maker)
    .where('answered_at', '>=', since)
    .orderBy('answered_at', 'desc')
    .limit(ANSWERED_SHOWN)
    .execute();
  const answered = [];
  for (const { id, game, result } of challenges) {
    const { scores, ...measure } = JSON.parse(result);
    const latest = await answersTo(db, id, maker)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc')
      .executeTakeFirst();
    if (!latest) continue;
    const verdict = verdictOf({ ...measureOf(measure), scores }, latest.score);
    answered.push({ id, game, player: playerOf(latest), verdict });
  }
  return answered;
}
