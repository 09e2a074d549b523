import { newRoom, roomRequest, roomSummary } from '@hoofbeat/shared/protocol/api.ts';
import * as z from 'zod/mini';
import { requirePlayer, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { addressOf } from './guards.ts';
import { requireVisible } from './runs.ts';

export function roomRoutes(app: App, context: Context): void {
  const { arcade, limits } = context;

  app.post(
    '/api/rooms',
    {
      schema: {
        summary: 'Open a room and take its first seat',
        body: roomRequest,
        response: { 200: newRoom },
      },
      config: { rateLimit: { max: limits.newRoomsPerAddressPerMinute } },
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      return { id: await arcade.openRoom(request.body, player, addressOf(request)) };
    },
  );

  app.get(
    '/api/rooms/:id',
    {
      schema: {
        summary: 'A room, as far as it is sealed',
        params: z.object({ id: z.string() }),
        response: { 200: roomSummary },
      },
    },
    async (request) => {
      const { id } = request.params;
      const player = arcade.rooms.live.has(id) ? undefined : await visitorOf(request, context);
      const room = await arcade.requireRoom(id, { address: addressOf(request), player: player?.id });
      const { header, occupants } = room.opening;
      await requireVisible(request, context, header, occupants[0]?.player, room.opening);
      return room.summary();
    },
  );
}
