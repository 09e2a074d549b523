import type { RatingChange } from '@hoofbeat/shared/protocol/api.ts';
import { isProvisional, NEWCOMER, pointsOf, type Skill, skillsAfter } from '../players/rating.ts';
import type { Account } from './players.ts';
import { type Filing, fileScores } from './scores.ts';
import type { Database, Score } from './tables.ts';

/**
 * Moves the ratings of a game's players, under the standings lock, and gives each seat's change.
 * A seat whose player is gone counts as a newcomer's, and a banned player's rating stays as it is.
 * The others are rated all the same.
 */
export async function rateGame(
  tx: Database,
  filing: Filing,
  seats: (Account | undefined)[],
  places: number[],
): Promise<(RatingChange | undefined)[]> {
  const { board } = filing;
  // Two players who became one during the game are rated in the worse of their places.
  const isRated = (seat: number): boolean =>
    seats.every((other, index) => other?.id !== seats[seat]?.id || byPlace(index, seat) <= 0);
  const byPlace = (a: number, b: number): number => (places[a] ?? 0) - (places[b] ?? 0) || a - b;
  const before: Skill[] = [];
  for (const account of seats) before.push((account && (await findSkill(tx, account.id, board))) ?? NEWCOMER);
  const changes: (RatingChange | undefined)[] = [];
  const scores: [Account, Score][] = [];
  for (const [seat, skill] of skillsAfter(before, places).entries()) {
    const account = seats[seat];
    if (!account || account.banned) continue;
    const after = pointsOf(skill);
    changes[seat] = {
      before: pointsOf(before[seat] ?? NEWCOMER),
      after,
      provisional: isProvisional(skill.games),
    };
    if (!isRated(seat)) continue;
    await setSkill(tx, account.id, board, skill);
    scores.push([
      account,
      { ...filing, player: account.id, score: after, badges: '[]', rated_games: skill.games },
    ]);
  }
  await fileScores(tx, scores);
  return changes;
}

export async function setSkill(tx: Database, player: string, board: string, skill: Skill): Promise<void> {
  await tx
    .insertInto('ratings')
    .values({ player, board, ...skill })
    .onConflict((conflict) => conflict.columns(['player', 'board']).doUpdateSet(skill))
    .execute();
}

export const findSkill = (tx: Database, player: string, board: string): Promise<Skill | undefined> =>
  tx
    .selectFrom('ratings')
    .select(['mu', 'sigma', 'games'])
    .where('player', '=', player)
    .where('board', '=', board)
    .executeTakeFirst();

export const readRating = async (db: Database, player: string, board: string): Promise<number> =>
  pointsOf((await findSkill(db, player, board)) ?? NEWCOMER);
