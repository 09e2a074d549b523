import { kindOf, type NewPlayer } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { inGroups } from '../store/groups.ts';
import type { Newcomer } from '../store/players.ts';
import { newId } from '../world.ts';
import type { App, Context } from './context.ts';
import { minuteLimit } from './guards.ts';

export type MakeGuest = (
  request: FastifyRequest,
  reply: FastifyReply,
  kind?: { program?: boolean } | null,
) => Promise<NewPlayer>;

/** Makes new players within their address's limits, whichever route they come by. */
export function guestMaker(app: App, { store, world, limits }: Context): MakeGuest {
  const countThisMinute = minuteLimit(app, limits.newPlayersPerAddressPerMinute);
  const countToday = app.createRateLimit({ max: limits.newPlayersPerAddressPerDay, timeWindow: '1 day' });
  const create = inGroups((newcomers: Newcomer[]) => store.write.createPlayers(...newcomers).then(() => []));

  return async (request, reply, kind) => {
    await countThisMinute(request, reply);
    const today = await countToday(request);
    if (!today.isAllowed && today.isExceeded)
      throw new Refused(
        429,
        'too-many-guests',
        `Your network has made ${today.max} new players in a day. Try again later.`,
      );
    const guest = { id: newId(world), token: newToken(world), ...kindOf(kind) };
    await create([guest.id, hashToken(guest.token), world.date(), guest.program]);
    return guest;
  };
}
