import { me, newPlayer } from '@hoofbeat/shared/protocol/api.ts';
import { hashToken, newToken } from '../players/tokens.ts';
import { newId } from '../world.ts';
import { setTokenCookie, tokenOf, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';

export function playerRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;

  app.post(
    '/api/players',
    {
      schema: { summary: 'Become a guest player', response: { 200: newPlayer } },
      config: { rateLimit: { max: limits.newPlayersPerAddressPerMinute } },
    },
    async (request, reply) => {
      const player = { id: newId(world), token: newToken(world) };
      await store.write.createPlayer(player.id, hashToken(player.token), world.date());
      // A cookie that still works is someone's only key to their scores.
      if (!(await visitorOf(request, context))) setTokenCookie(reply, player.token, context);
      return player;
    },
  );

  app.get(
    '/api/me',
    { schema: { summary: 'The asking player', response: { 200: me } } },
    async (request, reply) => {
      const player = await visitorOf(request, context);
      const token = tokenOf(request);
      if (player && token && !request.headers.authorization) setTokenCookie(reply, token, context);
      return { player: player ?? null };
    },
  );
}
