import type { Player, RoomRequest, RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { gameNamed } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import { dayOf } from '../world.ts';
import type { Terms } from './terms.ts';
import { requireUnlocked } from './unlocks.ts';

export const unknownChallenge = (): Refused =>
  new Refused(404, 'unknown-challenge', 'There is no challenge with this id.');

export function requireNewestRules({ game, version }: RunSummary): void {
  if (version !== gameNamed(game).game.rules.version)
    throw new Refused(409, 'rules-changed', 'The rules of this game have changed since that run.');
}

/** Whether a run had a day's deal as everyone has it, and not as a known deal. */
const isDailyRun = ({ day, countsAs }: RunSummary): boolean =>
  day !== null && (countsAs === 'scored' || countsAs === 'unranked');

export const isTodaysDaily = (run: RunSummary, date: number): boolean =>
  isDailyRun(run) && run.day === dayOf(date);

/**
 * A player's first run on a challenge is their answer, and any other is practice, as is a program's on a person's.
 * Today's deal is never practised, so a challenge on it is one more run of that daily.
 */
export async function challengeTerms(
  store: Store,
  request: RoomRequest & { challenge: string },
  player: Player,
  date: number,
): Promise<Terms> {
  const [challenge, deal] = await Promise.all([
    store.read.readChallenge(request.challenge),
    store.read.findChallengeDeal(request.challenge),
  ]);
  if (!challenge || !deal) throw unknownChallenge();
  const { id, run } = challenge;
  const { game, mode, options, seats } = run;
  if (game !== request.game || mode !== request.mode)
    throw new Refused(400, 'other-deal', `This challenge is in the mode ${mode} of ${game}.`);
  requireNewestRules(run);
  const maker = seats[0]?.player;
  const isInvited = maker?.id !== player.id && (!player.program || maker?.program);
  const contests = isInvited ? [{ kind: 'challenge' as const, id, tries: 1 }] : [];
  if (!isTodaysDaily(run, date)) return { options, contests, deal };
  await requireUnlocked(store, gameNamed(game).game, options, player.id);
  return { options, contests, deal: { seed: deal.seed, day: deal.day } };
}
