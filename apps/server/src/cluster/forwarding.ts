import replyFrom from '@fastify/reply-from';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createProxyServer } from 'httpxy';
import type { App } from '../http/context.ts';
import { roomMoving } from '../rooms/matchmaking/directory.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { NodeAddress } from './leases.ts';
import { NODE_HEADER, type NodeAuth } from './node-auth.ts';
import type { Operations } from './operations.ts';

const ANSWER_WITHIN_MS = 5000;
/** Clients ping every few seconds, so a tunnel this quiet has lost one of its ends. */
const TUNNEL_IDLE_MS = 60_000;

/** Passes a room's requests and sockets on to the node that owns it, which checks them as its own. */
export class Forwarding {
  readonly #database: Operations;
  readonly #auth: NodeAuth;
  /** What cuts each socket that is passed on, with the node that it leads to. */
  readonly #tunnels = new Map<() => void, number>();

  constructor(database: Operations, auth: NodeAuth) {
    this.#database = database;
    this.#auth = auth;
  }

  async addTo(app: App, rooms: Rooms): Promise<void> {
    await app.register(replyFrom, { disableRequestLogging: true, disableCache: true, maxRetriesOn503: 0 });

    app.addHook('onRequest', async (request) => {
      const message = this.#auth.read(request);
      if (message && 'address' in message) Object.defineProperty(request, 'ip', { value: message.address });
    });

    app.addHook('preHandler', async (request, reply) => {
      // What was passed on once is never passed on again.
      if (!request.routeOptions.url?.startsWith('/api/rooms/:id') || request.headers[NODE_HEADER]) return;
      const { id } = request.params as { id: string };
      const owner = rooms.live.has(id) ? undefined : await this.#database.findOwner(id);
      if (owner === 'nobody') throw roomMoving();
      if (owner) return request.ws ? this.#tunnel(request, reply, owner) : this.#pass(request, reply, owner);
    });
  }

  /** A frozen node closes nothing, and its players would wait for it. */
  cutTunnels(exceptTo: NodeAddress[] = []): void {
    const kept = new Set(exceptTo.map(({ id }) => id));
    for (const [cut, node] of this.#tunnels) if (!kept.has(node)) cut();
  }

  #headersFor({ ip }: FastifyRequest): Record<string, string> {
    return { [NODE_HEADER]: this.#auth.sign({ address: ip }) };
  }

  #pass(request: FastifyRequest, reply: FastifyReply, owner: NodeAddress): FastifyReply {
    return reply.from(undefined, {
      getUpstream: () => owner.url,
      timeout: ANSWER_WITHIN_MS,
      // The origin is checked against the host that the visitor named.
      rewriteRequestHeaders: (_, headers) => ({
        ...headers,
        host: request.headers.host,
        ...this.#headersFor(request),
      }),
      onError: () => reply.send(roomMoving()),
    });
  }

  /** The handshake and all frames pass as bytes, so a socket's limits are kept in one place, by the owner. */
  #tunnel(request: FastifyRequest, reply: FastifyReply, owner: NodeAddress): void {
    reply.hijack();
    const visitor = request.socket;
    if (visitor.destroyed) return;
    const writtenBefore = visitor.bytesWritten;
    // A balancer takes a node that hangs up on a handshake for dead, and would send it nobody.
    const cut = (): void => {
      if (visitor.bytesWritten > writtenBefore) return void visitor.destroy();
      const { status, code, message } = roomMoving();
      reply.raw.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
      reply.raw.end(JSON.stringify({ code, message }), () => visitor.destroy());
    };
    this.#tunnels.set(cut, owner.id);
    visitor.once('close', () => this.#tunnels.delete(cut));
    const headers = this.#headersFor(request);
    void createProxyServer({ target: owner.url, headers, upgradeTimeout: ANSWER_WITHIN_MS })
      .on('error', cut)
      .on('open', (node) => visitor.once('close', () => node.destroy()))
      .ws(request.raw, visitor, {});
    visitor.setTimeout(TUNNEL_IDLE_MS, cut);
  }
}
