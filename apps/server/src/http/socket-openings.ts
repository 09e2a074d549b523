import type { IncomingMessage } from 'node:http';
import { type Player, type RoomRequest, roomRequest, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import * as z from 'zod/mini';
import { Refused } from '../refused.ts';
import { parseJson } from '../store/journal-pages.ts';
import { banned, loginOf, noPlayer, subprotocolOf, tokenCookieFor } from './auth.ts';
import type { App, Context } from './context.ts';
import { refusalOf } from './errors.ts';
import { addressOf, minuteLimit } from './guards.ts';
import type { MakeGuest } from './guests.ts';

/** In place of a room's id. */
const NEW_ROOM = 'new';
const KEY = /^[\w-]{22,64}$/;
/** For so long a key also gives its guest, to a client that did not get the first answer. */
const RETRIES = { max: 10_000, ttl: 60_000 };

export type SocketRequest = FastifyRequest<{
  Params: { id: string };
  Querystring: { watch?: string; short?: string; request?: string };
}>;

interface Opened {
  room: string;
  /** Unknown if the room was there before. */
  player?: Player;
  /** That player's, if they are a guest who was made for this room. */
  token?: string;
}

/** Opens a room in its socket's handshake, and makes a visitor a guest there, so that both cost one round trip. */
export class SocketOpenings {
  readonly #context: Context;
  readonly #makeGuest: MakeGuest;
  readonly #countRoom: ReturnType<typeof minuteLimit>;
  readonly #byKey = new LRUCache<string, Promise<Opened>>(RETRIES);
  readonly #outcomes = new WeakMap<
    IncomingMessage,
    { player?: Player; cookie?: string; refusal?: Refused }
  >();

  constructor(app: App, context: Context, makeGuest: MakeGuest) {
    this.#context = context;
    this.#makeGuest = makeGuest;
    this.#countRoom = minuteLimit(app, context.limits.newRoomsPerAddressPerMinute);
    app.websocketServer.on('headers', (headers, request) => {
      const cookie = this.#outcomes.get(request)?.cookie;
      if (cookie) headers.push(`Set-Cookie: ${cookie}`);
    });
  }

  /** Makes a handshake that asks for a new room one for that room, which another node may have. */
  async prepare(request: SocketRequest, reply: FastifyReply): Promise<void> {
    if (request.params.id !== NEW_ROOM || !request.ws) return;
    try {
      const { room, player, token } = await this.#openOnce(request, reply);
      request.params.id = room;
      this.#outcomes.set(request.raw, {
        player,
        cookie: token && tokenCookieFor(reply, token, this.#context),
      });
    } catch (error) {
      // A browser tells its page nothing of a handshake that fails, so the refusal goes on the socket.
      this.#outcomes.set(request.raw, { refusal: refusalOf(error as FastifyError, request) });
    }
  }

  outcomeOf({ raw }: FastifyRequest): { player?: Player; refusal?: Refused } {
    return this.#outcomes.get(raw) ?? {};
  }

  async #openOnce(request: SocketRequest, reply: FastifyReply): Promise<Opened> {
    const asked = readRequest(request.query.request);
    const key = subprotocolOf(request, 'key');
    if (key === undefined) return this.#open(request, reply, asked);
    if (!KEY.test(key))
      throw new Refused(400, 'bad-request', 'A key is 22 to 64 random letters, digits, - or _.');
    const { arcade, store } = this.#context;
    const room = arcade.idFor(`key ${key}`);
    const earlier = this.#byKey.get(room);
    // A player who was there before may have signed out, or been banned, since.
    if (earlier) return earlier.then((opened) => (opened.token ? opened : { room: opened.room }));
    const isKnown = arcade.rooms.live.has(room) ? Promise.resolve(true) : store.read.isRoomKnown(room);
    const opening = isKnown.then((known) => (known ? { room } : this.#open(request, reply, asked, room)));
    this.#byKey.set(room, opening);
    opening.catch(() => this.#byKey.delete(room));
    return opening;
  }

  async #open(
    request: FastifyRequest,
    reply: FastifyReply,
    asked: RoomRequest,
    id?: string,
  ): Promise<Opened> {
    await this.#countRoom(request, reply);
    const login = await loginOf(request, this.#context);
    if (login.player?.banned) throw banned();
    // One whose token has ended must not go on as somebody else.
    if (!login.player && (!login.usesCookie || subprotocolOf(request, 'bearer'))) throw noPlayer();
    const open = (player: Player): Promise<string> =>
      this.#context.arcade.openRoom(asked, player, addressOf(request), id);
    if (login.player) return { room: await open(login.player), player: login.player };
    const guest = await this.#makeGuest(request, reply);
    const player = { id: guest.id, name: null, tag: tagOf(guest.id) };
    return { room: await open(player), player, token: guest.token };
  }
}

function readRequest(text: unknown): RoomRequest {
  const { data, error } = roomRequest.safeParse(typeof text === 'string' ? parseJson(text) : undefined);
  if (data) return data;
  throw new Refused(
    400,
    'bad-request',
    `"request" must be a room's request as JSON: ${z.prettifyError(error)}`,
  );
}
