import { CLOSED_FOR_GOOD } from '@hoofbeat/shared/protocol/frames.ts';
import { HEARTBEAT_EVERY_MS } from '@hoofbeat/shared/protocol/topics.ts';
import type { FastifyRequest, FastifySchema } from 'fastify';
import type { WebSocket } from 'ws';
import type * as z from 'zod/mini';
import { Refused } from '../refused.ts';
import { visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { addressOf } from './guards.ts';
import { Quota } from './quota.ts';
import { SharedRead } from './shared-read.ts';
import { letRequestGo, SERVICE_RESTART } from './sockets.ts';

const READ_EVERY_MS = 1000;
const PINGS_PER_HEARTBEAT = 20;

/** Something live, as one visitor may see it. */
export interface Topic<Shared> {
  /** Visitors with the same key share one read. */
  key: string;
  everyMs?: number;
  /** Reads what all nodes share, so that a change reaches its followers wherever it was made. */
  read(): Promise<Shared>;
  /** A large value may be given as its JSON. */
  show(shared: Shared): object | string;
}

type RequestBy<Schema> = FastifyRequest<{
  Params: Schema extends { params: infer Params } ? z.output<Params> : unknown;
  Querystring: Schema extends { querystring: infer Query } ? z.output<Query> : unknown;
}>;

/** The routes that can be followed: a GET answers once, and a WebSocket at the same address on every change. */
export class Topics {
  readonly #context: Context;
  readonly #reads = new Map<string, { read: SharedRead<unknown>; users: number }>();
  readonly #byAddress: Quota;
  readonly #byPlayer: Quota;
  #lastFault: unknown;

  constructor(parts: Omit<Context, 'topics'>) {
    this.#context = { ...parts, topics: this };
    this.#byAddress = new Quota(parts.limits.socketsPerAddress);
    this.#byPlayer = new Quota(parts.limits.socketsPerPlayer);
  }

  route<Schema extends FastifySchema, Shared>(
    app: App,
    url: string,
    schema: Schema,
    topicFor: (request: RequestBy<Schema>) => Promise<Topic<Shared>> | Topic<Shared>,
  ): void {
    app.route({
      method: 'GET',
      url,
      schema: schema as FastifySchema,
      preHandler: letRequestGo,
      handler: async (request, reply) => {
        const topic = await topicFor(request as RequestBy<Schema>);
        const [read, release] = this.#share(topic);
        const shared = await read.fresh().finally(release);
        // All who shared the read would otherwise be answered in one turn of the event loop.
        await this.#context.queue.wait();
        // Fastify sends text of this type as it is.
        return reply.type('application/json').send(topic.show(shared));
      },
      wsHandler: async (socket, request) => {
        const fail = (error: unknown): void => {
          // A failed read reaches each of its followers.
          if (!(error instanceof Refused) && error !== this.#lastFault)
            app.log.error({ err: error }, 'a topic could not be read');
          this.#lastFault = error;
          if (error instanceof Refused && error.status < 500) socket.close(CLOSED_FOR_GOOD, error.code);
          else socket.close(SERVICE_RESTART);
        };
        try {
          hold(socket, this.#byAddress, addressOf(request));
          const player = await visitorOf(request, this.#context);
          const topic = await topicFor(request as RequestBy<Schema>);
          if (socket.readyState !== socket.OPEN) return;
          if (player) hold(socket, this.#byPlayer, player.id);
          this.#push(socket, topic, fail);
        } catch (error) {
          fail(error);
        }
      },
    });
  }

  /** Has this node's followers hear of a change now. Those of other nodes do at their next read. */
  refresh(key: string): void {
    this.#reads.get(key)?.read.refresh();
  }

  #share<Shared>({ key, read, everyMs = READ_EVERY_MS }: Topic<Shared>): [SharedRead<Shared>, () => void] {
    const entry = this.#reads.get(key) ?? { read: new SharedRead<unknown>(read, everyMs), users: 0 };
    this.#reads.set(key, entry);
    entry.users++;
    return [entry.read as SharedRead<Shared>, () => --entry.users === 0 && this.#reads.delete(key)];
  }

  #push<Shared>(socket: WebSocket, topic: Topic<Shared>, fail: (error: unknown) => void): void {
    const { world, queue } = this.#context;
    let newest: { shared: Shared } | undefined;
    let shown: string | undefined;
    let signsOfLife = 1;

    const send = (fields: string): void => socket.send(`{"date":${world.date()}${fields}}`);
    function showNewest(): void {
      if (!newest) return;
      const { shared } = newest;
      newest = undefined;
      // A slow link skips values, and gets the newest with a later read.
      if (socket.bufferedAmount > 0) return;
      try {
        const value = topic.show(shared);
        const json = typeof value === 'string' ? value : JSON.stringify(value);
        if (json !== shown) send(`,"value":${json}`);
        shown = json;
      } catch (error) {
        fail(error);
      }
    }
    // Through the queue, so that a crowd of followers does not hold up the rooms.
    function hear(shared: Shared): void {
      if (!newest) queue.add(showNewest);
      newest = { shared };
    }

    const [read, release] = this.#share(topic);
    const unfollow = read.follow({ hear, fail });
    const heartbeat = setInterval(() => {
      if (signsOfLife === 0) return socket.terminate();
      signsOfLife = 0;
      socket.ping();
      // A page cannot see a ping.
      send('');
    }, HEARTBEAT_EVERY_MS);
    function noteSignOfLife(): void {
      if (++signsOfLife > PINGS_PER_HEARTBEAT) socket.terminate();
    }
    socket.on('ping', noteSignOfLife).on('pong', noteSignOfLife);
    // A follower has nothing to say, and may not make the server listen to it.
    socket.once('message', () => socket.terminate());
    socket.once('close', () => {
      clearInterval(heartbeat);
      unfollow();
      release();
    });
  }
}

function hold(socket: WebSocket, quota: Quota, holder: string): void {
  if (quota.isFull(holder))
    throw new Refused(429, 'too-many-sockets', 'You or your network follow too many pages at once.');
  socket.once('close', quota.take(holder));
}
