import { timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { hashToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import type { App, Context } from './context.ts';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

export function operationRoutes(app: App, { health, metrics, settings }: Context): void {
  const isOperator = (request: FastifyRequest): boolean =>
    comesFromHost(request) || bears(request, settings.metricsToken);

  app.get('/healthz', { schema: { summary: 'Whether writes are being stored' } }, (request, reply) => {
    if (health.fault === undefined) return { status: 'ok' };
    // The cause may name the database's address.
    const cause = isOperator(request) ? `: ${health.fault}` : '';
    return reply
      .code(503)
      .send({ code: 'store-failing', message: `The database cannot be written${cause}.` });
  });

  app.get('/metrics', { schema: { summary: 'Prometheus metrics' } }, async (request, reply) => {
    if (!isOperator(request))
      throw new Refused(
        403,
        'metrics-private',
        "Ask from the server's own host, with no proxy between, or send HOOFBEAT_METRICS_TOKEN as a bearer token.",
      );
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}

/** A proxy on the same host shows by a header of its own, by the name that it passes on, or by nginx's HTTP/1.0. */
function comesFromHost({ socket, headers, hostname, raw }: FastifyRequest): boolean {
  const isOwn = (address = ''): boolean =>
    ['localhost', '127.0.0.1', '::1', plain(socket.localAddress)].includes(plain(address));
  const isProxied = raw.httpVersion === '1.0' || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
  return !isProxied && isOwn(socket.remoteAddress) && isOwn(hostname);
}

/** Without an IPv6 address's brackets, or the prefix that an IPv4 address has on an IPv6 socket. */
const plain = (address = ''): string => address.replace(/^::ffff:|[[\]]/g, '');

function bears({ headers: { authorization = '' } }: FastifyRequest, token: string | undefined): boolean {
  const hashOf = (text: string): Buffer => Buffer.from(hashToken(text));
  const sent = authorization.replace(/^Bearer +/i, '');
  return token !== undefined && timingSafeEqual(hashOf(sent), hashOf(token));
}
