import { kindOf, newPlayer, playerRequest, profile } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { newId } from '../world.ts';
import { banned, loginOf, setTokenCookie, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { paging } from './paging.ts';

export function playerRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;
  const countGuest = app.createRateLimit({ max: limits.newPlayersPerAddressPerDay, timeWindow: '1 day' });

  app.post(
    '/api/players',
    {
      schema: { summary: 'Become a guest player', body: playerRequest, response: { 200: newPlayer } },
      config: { rateLimit: { max: limits.newPlayersPerAddressPerMinute } },
    },
    async (request, reply) => {
      const today = await countGuest(request);
      if (!today.isAllowed && today.isExceeded)
        throw new Refused(
          429,
          'too-many-guests',
          `Your network has made ${today.max} new players in a day. Try again later.`,
        );
      const player = { id: newId(world), token: newToken(world), ...kindOf(request.body) };
      await store.write.createPlayer(player.id, hashToken(player.token), world.date(), player.program);
      const login = await loginOf(request, context);
      // A cookie that still works is someone's only key to their scores.
      if (!login.player) setTokenCookie(reply, login, player.token, context);
      return player;
    },
  );

  app.get(
    '/api/players/:id',
    {
      schema: {
        summary: "A player's bests, ratings, progress and runs",
        params: z.object({ id: z.string() }),
        querystring: z.object(paging),
        response: { 200: profile },
      },
    },
    async (request, reply) => {
      const found = await store.read.readProfileJson(request.params.id, request.query);
      // Fastify sends text of this type as it is.
      if (found) return (reply as FastifyReply).type('application/json').send(found);
      const visitor = await visitorOf(request, context);
      if (visitor?.banned && visitor.id === (await store.read.findPlayers([request.params.id]))[0]?.id)
        throw banned();
      throw new Refused(404, 'unknown-player', 'There is no player with this id.');
    },
  );
}
