import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import { botRequest, handicapRequest } from '@hoofbeat/shared/protocol/together.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { gameNamed, levelNamed } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { Lobby } from '../rooms/room/lobby.ts';
import type { Room } from '../rooms/room/room.ts';
import { requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';
import { addressOf } from './guards.ts';

const params = z.object({ id: z.string() });
const seatParams = z.extend(params, { seat: z.string().check(z.regex(/^\d{1,2}$/)) });

/** What people do in a room before its run starts. They see the effect on the room's socket. */
export function lobbyRoutes(app: App, context: Context): void {
  const config = { rateLimit: { max: context.limits.newRoomsPerAddressPerMinute } };

  async function inLobby(
    request: FastifyRequest<{ Params: { id: string } }>,
    reply: FastifyReply,
    act: (lobby: Lobby, player: Player, room: Room) => void,
  ): Promise<FastifyReply> {
    const player = await requirePlayer(request, context);
    const room = await context.arcade.requireRoom(request.params.id, {
      address: addressOf(request),
      player: player.id,
    });
    if (!room.opening.meeting || !room.lobby)
      throw new Refused(409, 'no-lobby', 'This room has started, or its mode has no lobby.');
    act(room.lobby, player, room);
    return reply.code(204).send();
  }

  app.put(
    '/api/rooms/:id/seat',
    { schema: { summary: 'Take a free seat, or show your new name on your own', params }, config },
    (request, reply) => inLobby(request, reply, (lobby, player) => lobby.sit(player)),
  );

  app.delete(
    '/api/rooms/:id/seat',
    { schema: { summary: 'Leave a lobby', params }, config },
    (request, reply) => inLobby(request, reply, (lobby, player) => lobby.leave(player)),
  );

  app.post(
    '/api/rooms/:id/bots',
    { schema: { summary: 'As the host, add a bot', params, body: botRequest }, config },
    (request, reply) =>
      inLobby(request, reply, (lobby, player, { opening }) =>
        lobby.addBot(player, levelNamed(gameNamed(opening.header.game), request.body.level)),
      ),
  );

  app.delete(
    '/api/rooms/:id/seats/:seat',
    {
      schema: {
        summary: 'As the host, remove a bot or an absent player',
        params: seatParams,
      },
      config,
    },
    (request, reply) =>
      inLobby(request, reply, (lobby, player) => lobby.remove(player, Number(request.params.seat))),
  );

  app.put(
    '/api/rooms/:id/seats/:seat/handicap',
    {
      schema: { summary: "As the host, set a seat's handicap", params: seatParams, body: handicapRequest },
      config,
    },
    (request, reply) =>
      inLobby(request, reply, (lobby, player) =>
        lobby.setHandicap(player, Number(request.params.seat), request.body.value),
      ),
  );

  app.post(
    '/api/rooms/:id/start',
    { schema: { summary: 'As the host, start with the seats that are taken', params }, config },
    (request, reply) => inLobby(request, reply, (lobby, player) => lobby.start(player)),
  );
}
