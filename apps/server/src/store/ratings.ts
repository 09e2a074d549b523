import type { RatingChange } from '@hoofbeat/shared/protocol/api.ts';
import { isProvisional, NEWCOMER, pointsOf, type Skill, skillsAfter } from '../players/rating.ts';
import type { Account } from './players.ts';
import type { filingOf } from './scores.ts';
import { offer } from './standings.ts';
import type { Database } from './tables.ts';

/**
 * Moves the ratings of a game's players, under the standings lock, and gives each seat's change.
 * A seat whose player is gone counts as a newcomer's, so the others are rated all the same.
 */
export async function rateGame(
  tx: Database,
  filing: ReturnType<typeof filingOf>,
  seats: (Account | undefined)[],
  places: number[],
): Promise<RatingChange[]> {
  const { board } = filing;
  // Two players who became one during the game are rated in the worse of their places.
  const isRated = (seat: number): boolean =>
    seats.every((other, index) => other?.id !== seats[seat]?.id || byPlace(index, seat) <= 0);
  const byPlace = (a: number, b: number): number => (places[a] ?? 0) - (places[b] ?? 0) || a - b;
  const before: Skill[] = [];
  for (const account of seats) before.push((account && (await findSkill(tx, account.id, board))) ?? NEWCOMER);
  const changes: RatingChange[] = [];
  for (const [seat, skill] of skillsAfter(before, places).entries()) {
    const after = pointsOf(skill);
    changes.push({
      before: pointsOf(before[seat] ?? NEWCOMER),
      after,
      provisional: isProvisional(skill.games),
    });
    const account = seats[seat];
    if (!account || !isRated(seat)) continue;
    const score = { ...filing, player: account.id, score: after, badges: '[]', rated_games: skill.games };
    await tx
      .insertInto('ratings')
      .values({ player: account.id, board, ...skill })
      .onConflict((conflict) => conflict.columns(['player', 'board']).doUpdateSet(skill))
      .execute();
    await tx.insertInto('scores').values(score).execute();
    if (!account.banned) await offer(tx, score);
  }
  return changes;
}

const findSkill = (tx: Database, player: string, board: string): Promise<Skill | undefined> =>
  tx
    .selectFrom('ratings')
    .select(['mu', 'sigma', 'games'])
    .where('player', '=', player)
    .where('board', '=', board)
    .executeTakeFirst();

/** Where two players both have a rating, the one that rests on more games stands, high or low. */
export async function mergeRatings(tx: Database, from: string, into: string): Promise<void> {
  for (const { board, games } of await tx
    .selectFrom('ratings')
    .selectAll()
    .where('player', '=', from)
    .execute()) {
    const dropped = games > ((await findSkill(tx, into, board))?.games ?? 0) ? into : from;
    for (const table of ['ratings', 'scores'] as const)
      await tx.deleteFrom(table).where('player', '=', dropped).where('board', '=', board).execute();
  }
  await tx.updateTable('ratings').set({ player: into }).where('player', '=', from).execute();
}
