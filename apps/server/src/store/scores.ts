import type { Result } from '@hoofbeat/shared/engine/log.ts';
import {
  type Leaderboard,
  type LeaderboardEntry,
  type ScoreAnswer,
  tagOf,
} from '@hoofbeat/shared/protocol/api.ts';
import type { Database, Tables } from './tables.ts';

type Best = Tables['bests'];

/** Runs are ranked together if they share rules, mode, options and, for a daily, the day. */
export function boardOf(run: {
  game: string;
  mode: string;
  version: number;
  options: Record<string, string>;
  day: string | null;
}): string {
  const options = Object.entries(run.options).map(([name, choice]) => `${name}=${choice}`);
  return [run.game, run.mode, `v${run.version}`, ...options.sort(), ...(run.day ? [run.day] : [])].join('/');
}

/** Gives nothing if the run was submitted before. */
export async function submitScore(db: Database, score: Best, name: string): Promise<ScoreAnswer | undefined> {
  return db.transaction().execute(async (tx) => {
    const inserted = await tx
      .insertInto('scores')
      .values(score)
      .onConflict((conflict) => conflict.doNothing())
      .returning('run')
      .executeTakeFirst();
    if (!inserted) return undefined;
    await tx.updateTable('players').set({ name }).where('id', '=', score.player).execute();
    const before = await tx
      .selectFrom('bests')
      .selectAll()
      .where('board', '=', score.board)
      .where('player', '=', score.player)
      .executeTakeFirst();
    const best = before && !beats(score, before) ? before : score;
    if (best === score) await replaceBest(tx, before, score);
    return { rank: await rankOf(tx, best), best: best.score, isBest: best === score };
  });
}

const beats = (a: Best, b: Best): boolean =>
  a.score > b.score || (a.score === b.score && a.ended_at < b.ended_at);

async function replaceBest(tx: Database, before: Best | undefined, best: Best): Promise<void> {
  await tx
    .insertInto('bests')
    .values(best)
    .onConflict((conflict) => conflict.columns(['board', 'player']).doUpdateSet(best))
    .execute();
  if (before) await countPlayers(tx, before, -1);
  await countPlayers(tx, best, 1);
}

async function countPlayers(tx: Database, { board, score }: Best, change: number): Promise<void> {
  await tx
    .insertInto('score_counts')
    .values({ board, score, players: change })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'score'])
        .doUpdateSet((eb) => ({ players: eb('score_counts.players', '+', change) })),
    )
    .execute();
}

async function playersAbove(db: Database, board: string, score: number): Promise<number> {
  const { players } = await db
    .selectFrom('score_counts')
    .select((eb) => eb.fn.sum<number | null>('players').as('players'))
    .where('board', '=', board)
    .where('score', '>', score)
    .executeTakeFirstOrThrow();
  return players ?? 0;
}

async function rankOf(db: Database, best: Omit<Best, 'player'>): Promise<number> {
  const { earlier } = await db
    .selectFrom('bests')
    .select((eb) => eb.fn.countAll<number>().as('earlier'))
    .where('board', '=', best.board)
    .where('score', '=', best.score)
    .where((eb) => eb(eb.refTuple('ended_at', 'run'), '<', eb.tuple(best.ended_at, best.run)))
    .executeTakeFirstOrThrow();
  return (await playersAbove(db, best.board, best.score)) + earlier + 1;
}

export async function readLeaderboard(
  db: Database,
  {
    board,
    offset,
    limit,
    player,
  }: { board: string; offset: number; limit: number; player: string | undefined },
): Promise<Leaderboard> {
  const rows = db
    .selectFrom('bests')
    .innerJoin('players', 'players.id', 'bests.player')
    .innerJoin('runs', 'runs.id', 'bests.run')
    .select(['board', 'player', 'name', 'score', 'run', 'result', 'bests.ended_at'])
    .where('board', '=', board);
  const page = await rows
    .orderBy('score', 'desc')
    .orderBy('bests.ended_at')
    .orderBy('run')
    .limit(limit)
    .offset(offset)
    .execute();
  const own = player === undefined ? undefined : await rows.where('player', '=', player).executeTakeFirst();
  return {
    entries: page.map((row, index) => entryOf(row, offset + index + 1)),
    own: own ? entryOf(own, await rankOf(db, own)) : null,
    total: await playersAbove(db, board, -1),
  };
}

function entryOf(row: Best & { name: string | null; result: string }, rank: number): LeaderboardEntry {
  const { player, score, run } = row;
  const { badges } = JSON.parse(row.result) as Result;
  const endedAt = new Date(row.ended_at).toISOString();
  return { rank, player, name: row.name ?? '', tag: tagOf(player), score, run, badges, endedAt };
}
