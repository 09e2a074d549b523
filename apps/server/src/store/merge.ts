import { leadOf } from '@hoofbeat/shared/engine/measure.ts';
import { sql } from 'kysely';
import { onBoard } from './boards.ts';
import { addBotRecords } from './bot-records.ts';
import { dropPlayer, dropScores, dropStandings, someFormerIdsOf } from './deletion.ts';
import { dailyOf, restandFirstTry } from './first-tries.ts';
import { countRuns } from './history.ts';
import { mergeEvents } from './participants.ts';
import { type Account, findUnmerged } from './players.ts';
import { fileProgress, progressRowsOf } from './progress.ts';
import { findSkill, setSkill } from './ratings.ts';
import { findMeasure } from './run-summaries.ts';
import { offer, STANDINGS_PER_STEP, standingOf, withdraw } from './standings.ts';
import { moveStreaks } from './streaks.ts';
import { type Database, type JobPhase, ROWS_PER_STEP, someRowsOf } from './tables.ts';
import { moveTries } from './tries.ts';

type MergePhase = (tx: Database, from: string, into: Account) => Promise<boolean>;

const ratingsOf = (tx: Database, player: string) =>
  tx.selectFrom('ratings').select(['board', 'mu', 'sigma', 'games']).where('player', '=', player).execute();

/**
 * The part of a merge that cannot wait for its job, since the next run to end builds on it.
 * Where both have a rating, the one that rests on more games stands, high or low.
 * Of the ratings of `from`, those that stand are kept for the job to see.
 */
export async function beginMerge(tx: Database, from: string, into: string): Promise<void> {
  await tx.insertInto('merged_players').values({ id: from, player: into }).execute();
  await mergeEvents(tx, from, into);
  for (const { board, ...skill } of await ratingsOf(tx, from)) {
    if (skill.games > ((await findSkill(tx, into, board))?.games ?? 0))
      await setSkill(tx, into, board, skill);
    else await tx.deleteFrom('ratings').where('player', '=', from).where('board', '=', board).execute();
  }
  const progress = await progressRowsOf(tx, from).execute();
  await fileProgress(
    tx,
    progress.map(({ game, feats }) => ({ player: into, game, added: JSON.parse(feats) })),
  );
  const records = await tx.selectFrom('bot_records').selectAll().where('player', '=', from).execute();
  await addBotRecords(
    tx,
    records.map((record) => ({ ...record, player: into })),
  );
}

/** A game that `into` has finished since the merge began rests on more games than either rating did. */
const dropReplacedRatings: MergePhase = async (tx, from, into) => {
  for (const { board, games } of await ratingsOf(tx, into.id)) {
    const standing = await findSkill(tx, from, board);
    const player = standing ? into.id : from;
    const filter = sql<boolean>`${onBoard(board)} and rated_games <= ${standing?.games ?? games}`;
    if (!(await dropStandings(tx, player, filter)) || !(await dropScores(tx, player, filter))) return false;
  }
  return true;
};

const moveStandings: MergePhase = async (tx, from, into) => {
  const held = await withdraw(tx, from);
  await offer(
    tx,
    held.map((row) => standingOf(into, row)),
  );
  return held.length < STANDINGS_PER_STEP;
};

/** Of a run in which both had a score, the better one stays. */
const moveScores: MergePhase = async (tx, from, into) => {
  const scores = tx.selectFrom('scores').select(['run', 'score']);
  const own = await scores.where(someRowsOf('scores', from)).execute();
  if (own.length === 0) return true;
  const runs = own.map(({ run }) => run);
  for (const { run, score } of await scores
    .where('run', 'in', runs)
    .where('player', '=', into.id)
    .execute()) {
    const lead = leadOf(await findMeasure(tx, run), score, own[runs.indexOf(run)]?.score ?? null);
    await tx
      .deleteFrom('scores')
      .where('run', '=', run)
      .where('player', '=', lead < 0 ? into.id : from)
      .execute();
  }
  await tx
    .updateTable('scores')
    .set({ player: into.id })
    .where('run', 'in', runs)
    .where('player', '=', from)
    .execute();
  return own.length < ROWS_PER_STEP;
};

/** Of two first tries at one daily the earlier stands, also where the later had the better row. */
const joinTries: MergePhase = async (tx, from, into) => {
  const { isDone, dropped } = await moveTries(tx, from, into.id);
  for (const { kind, contest } of dropped)
    if (kind === 'daily') await restandFirstTry(tx, into.id, dailyOf(contest));
  return isDone;
};

const joinStreaks: MergePhase = (tx, from, into) => moveStreaks(tx, from, into.id);

const moveChallenges: MergePhase = async (tx, from, into) => {
  const some = tx.selectFrom('challenges').select('id').where('player', '=', from).limit(ROWS_PER_STEP);
  const moved = await tx
    .updateTable('challenges')
    .set({ player: into.id })
    .where('id', 'in', some)
    .executeTakeFirstOrThrow();
  return moved.numUpdatedRows < ROWS_PER_STEP;
};

const moveSeats: MergePhase = async (tx, from, into) => {
  const moved = await tx
    .updateTable('run_seats')
    .set({ player: into.id })
    .where(someRowsOf('run_seats', from))
    .returningAll()
    .execute();
  if (moved.length === 0) return true;
  const ids = moved.map(({ run }) => run);
  const seats = await tx.selectFrom('run_seats').select(['run', 'player']).where('run', 'in', ids).execute();
  const isNew = ({ run }: { run: string }): boolean =>
    seats.filter((seat) => seat.run === run && seat.player === into.id).length ===
    ids.filter((id) => id === run).length;
  await countRuns(tx, moved.filter(isNew));
  return moved.length < ROWS_PER_STEP;
};

const moveFormerIds: MergePhase = async (tx, from, into) => {
  const moved = await tx
    .updateTable('merged_players')
    .set({ player: into.id })
    .where('id', 'in', someFormerIdsOf(tx, from))
    .executeTakeFirstOrThrow();
  return moved.numUpdatedRows < ROWS_PER_STEP;
};

/** `into` can be neither merged nor deleted until the job is done. */
const withTarget =
  (phase: MergePhase): JobPhase =>
  async (tx, from) => {
    const { player } = await tx
      .selectFrom('merged_players')
      .select('player')
      .where('id', '=', from)
      .executeTakeFirstOrThrow();
    return phase(tx, from, (await findUnmerged(tx, player)) as Account);
  };

export const MERGE: JobPhase[] = [
  ...[
    dropReplacedRatings,
    moveStandings,
    moveScores,
    joinTries,
    joinStreaks,
    moveChallenges,
    moveSeats,
    moveFormerIds,
  ].map(withTarget),
  dropPlayer,
];
