import { newPlayer, playerRequest, profile } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import { unknownPlayer } from '../refused.ts';
import { banned, loginOf, setTokenCookie, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import type { MakeGuest } from './guests.ts';
import { paging } from './paging.ts';

export function playerRoutes(app: App, context: Context, makeGuest: MakeGuest): void {
  const { store } = context;

  app.post(
    '/api/players',
    {
      schema: { summary: 'Become a guest player', body: playerRequest, response: { 200: newPlayer } },
    },
    async (request, reply) => {
      const player = await makeGuest(request, reply, request.body);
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
      throw unknownPlayer();
    },
  );
}
