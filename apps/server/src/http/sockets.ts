import type { Duplex } from 'node:stream';
import websocket from '@fastify/websocket';
import { CLOSED_FOR_GOOD, Down, encodeFrame, MAX_FRAME_BYTES } from '@hoofbeat/shared/protocol/frames.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { Refused } from '../refused.ts';
import type { Peer } from '../rooms/room/audience.ts';
import type { Attachment } from '../rooms/rooms.ts';
import { visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { addressOf } from './guards.ts';
import type { MakeGuest } from './guests.ts';
import { Quota } from './quota.ts';
import { paceReads } from './read-pacing.ts';
import { SocketOpenings, type SocketRequest } from './socket-openings.ts';
import type { WorkQueue } from './work-queue.ts';

/** The standard code for "come back in a moment". */
export const SERVICE_RESTART = 1012;
/** How long a socket may take to answer a close. */
const CLOSE_WITHIN_MS = 3000;

export async function socketRoutes(app: App, context: Context, makeGuest: MakeGuest): Promise<void> {
  const { arcade, limits, queue } = context;
  const byAddress = new Quota(limits.socketsPerAddress);
  const byPlayer = new Quota(limits.socketsPerPlayer);
  const onFrame = paceReads(app.server);
  const options = { maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_WITHIN_MS };

  const errorHandler = (error: Error & { code?: string }, socket: WebSocket): void => {
    // ws has closed the socket with the fitting code by the time it reports a bad frame.
    if (error.code?.startsWith('WS_ERR')) return;
    if (error instanceof Refused) {
      if (error.code === 'room-failed') socket.close(CLOSED_FOR_GOOD, error.code);
      else socket.close(SERVICE_RESTART);
    } else {
      app.log.error({ err: error }, 'a socket failed');
      socket.terminate();
    }
  };
  function onError(this: WebSocket, error: Error): void {
    errorHandler(error, this);
  }
  await app.register(websocket, { options, errorHandler });

  const openings = new SocketOpenings(app, context, makeGuest);
  const preValidation = (request: SocketRequest, reply: FastifyReply): Promise<void> =>
    openings.prepare(request, reply);

  app.get(
    '/api/rooms/:id/socket',
    { websocket: true, preValidation, preHandler: letRequestGo },
    async (socket, request: SocketRequest) => {
      // The plugin's own listener holds on to the request too.
      socket.removeAllListeners('error').on('error', onError);
      const peer = peerOf(socket, limits.sendBufferBytes, request.query.short !== undefined);
      const { player: opener, refusal } = openings.outcomeOf(request);
      if (refusal) {
        peer.send(encodeFrame([Down.notOpened, refusal.code, refusal.message]));
        return socket.close(CLOSED_FOR_GOOD, 'not-opened');
      }
      const address = addressOf(request);
      if (byAddress.isFull(address)) return peer.close('too-many-sockets');
      socket.once('close', byAddress.take(address));

      // A preview must not take its viewer's seat from their other tab.
      const player =
        opener ?? (request.query.watch === undefined ? await visitorOf(request, context) : undefined);
      await queue.wait();
      const room = await arcade.findRoom(request.params.id, { address, player: player?.id });
      const isStranger = room?.seats.seatOf(player?.id) === null;
      const hiddenAs = isStranger ? await arcade.whyHidden(room.opening.header, room.opening) : undefined;
      if (socket.readyState !== socket.OPEN) return;
      if (!room) return peer.close('unknown-room');
      if (player && byPlayer.isFull(player.id)) return peer.close('too-many-sockets');
      if (player) socket.once('close', byPlayer.take(player.id));

      const attachment = arcade.admit(room, player, peer, hiddenAs);
      if (typeof attachment === 'string') return peer.close(attachment);
      listen(socket.on('message', onFrame), request.socket, attachment, queue);
    },
  );
}

/** Frames that must wait do so as one job, and their socket is not read meanwhile. */
function listen(socket: WebSocket, stream: Duplex, { receive, leave }: Attachment, queue: WorkQueue): void {
  let waiting: (Uint8Array | undefined)[] | undefined;
  function take(bytes?: Uint8Array): void {
    if (waiting) waiting.push(bytes);
    else if (queue.isFree) receive(bytes);
    else {
      waiting = [bytes];
      socket.pause();
      queue.add(takeWaiting);
    }
  }
  function takeWaiting(): void {
    // Their answers leave in one write.
    stream.cork();
    for (const bytes of waiting ?? []) receive(bytes);
    stream.uncork();
    waiting = undefined;
    socket.resume();
  }
  const hear = (): void => take();
  socket.on('message', take).on('ping', hear).on('pong', hear);
  socket.on('close', () => (waiting ? queue.add(leave) : leave()));
}

/** A socket would otherwise keep its whole request in memory, a quarter of all that a room needs. */
export async function letRequestGo(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (request.ws) reply.raw.detachSocket(request.socket);
}

function peerOf(socket: WebSocket, sendBufferBytes: number, asksShort: boolean): Peer {
  return {
    asksShort,
    send(bytes) {
      if (socket.bufferedAmount > sendBufferBytes) socket.terminate();
      // A copy from Node's pool is cheaper than the memory that a small array would need of its own.
      else socket.send(Buffer.from(bytes));
    },
    probe: () => socket.ping(),
    close: (reason) => socket.close(reason ? CLOSED_FOR_GOOD : SERVICE_RESTART, reason),
  };
}
