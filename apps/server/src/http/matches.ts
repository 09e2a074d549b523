import { newRoom } from '@hoofbeat/shared/protocol/api.ts';
import { live, matchRequest, ownRooms, rematchOffer, waiting } from '@hoofbeat/shared/protocol/together.ts';
import * as z from 'zod/mini';
import type { Candidate } from '../rooms/matchmaking/directory.ts';
import { readLive, waitingFor } from '../rooms/matchmaking/waiting.ts';
import { requirePlayer, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { addressOf } from './guards.ts';

const params = z.object({ id: z.string() });

/** How people find a room whose link they do not have. */
export function matchRoutes(app: App, context: Context): void {
  const { arcade, limits } = context;
  const { matchmaker } = arcade;
  const config = { rateLimit: { max: limits.newRoomsPerAddressPerMinute } };

  app.post(
    '/api/matches',
    {
      schema: { summary: 'Take a seat in a quick match', body: matchRequest, response: { 200: newRoom } },
      config,
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      return { id: await matchmaker.quickMatch(request.body, player, addressOf(request)) };
    },
  );

  context.topics.route(
    app,
    '/api/waiting',
    { summary: 'Who waits for a quick match, and who would suit you', response: { 200: waiting } },
    async (request) => {
      const player = await visitorOf(request, context);
      return {
        key: 'waiting',
        read: () => arcade.directory.candidates(),
        show: (candidates: Candidate[]) => waitingFor(player?.id, candidates),
      };
    },
  );

  app.post(
    '/api/rooms/:id/rematch',
    { schema: { summary: 'Ask for a rematch, or accept one', params, response: { 200: newRoom } }, config },
    async (request) => {
      const player = await requirePlayer(request, context);
      const address = addressOf(request);
      const last = await arcade.requireRoom(request.params.id, { address, player: player.id });
      return { id: await matchmaker.rematch(last, player, address) };
    },
  );

  app.get(
    '/api/rooms/:id/rematch',
    { schema: { summary: "A run's rematch, while it is live", params, response: { 200: rematchOffer } } },
    async (request) => {
      const id = await matchmaker.findRematch(request.params.id);
      const room = id && (await arcade.directory.infoOf(id));
      return { room: room ? { id, status: room.status } : null };
    },
  );

  app.get(
    '/api/me/rooms',
    { schema: { summary: 'Your runs in progress', response: { 200: ownRooms } } },
    async (request, reply) => {
      const player = await visitorOf(request, context);
      reply.header('cache-control', 'no-store');
      const rooms = player ? await arcade.directory.roomsOf(player.id) : [];
      return { rooms: rooms.filter(({ isIn }) => isIn) };
    },
  );

  app.get(
    '/api/live',
    { schema: { summary: 'Public runs in progress, and quick matches that wait', response: { 200: live } } },
    () => readLive(arcade.directory),
  );
}
