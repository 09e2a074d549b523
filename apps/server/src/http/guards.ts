import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { Refused } from '../refused.ts';
import type { App, Context } from './context.ts';
import { READ_METHODS } from './public-reads.ts';
import { RequestCounts } from './request-counts.ts';

/** What per-address limits count by. An IPv6 address counts as its /64, since one customer holds them all. */
export const addressOf = (request: FastifyRequest): string => normalizeIP(request.ip);

/** Lets pages of these origins frame this answer, which `addGuards` leaves to the arcade's own. */
export function allowFraming(reply: FastifyReply, origins: string[]): void {
  if (origins.length === 0) return;
  const policy = String(reply.getHeader('content-security-policy'));
  reply.header('content-security-policy', policy.replace(/frame-ancestors [^;]*/, `$& ${origins.join(' ')}`));
  // This older header cannot name an origin.
  reply.raw.removeHeader('x-frame-options');
}

const tooManyRequests = (max: number, after: string): Refused =>
  new Refused(
    429,
    'too-many-requests',
    `Your network is past ${max} such requests a minute. Try again in ${after}.`,
  );

/** A limit for each address on what is not a route of its own. What it gives counts one, or refuses it. */
export function minuteLimit(
  app: App,
  max: number,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const count = app.createRateLimit({ max });
  return async (request, reply) => {
    const counted = await count(request);
    if (counted.isAllowed || !counted.isExceeded) return;
    reply.header('retry-after', counted.ttlInSeconds);
    throw tooManyRequests(max, `${counted.ttlInSeconds} s`);
  };
}

/** What every request passes: security headers, the origin check and the rate limit. */
export async function addGuards(
  app: App,
  { settings, limits }: Context,
  scriptHashes: string[],
): Promise<void> {
  // Made once, whereas Fastify's plugin would make it again for every request.
  const secure = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...scriptHashes],
        imgSrc: ["'self'", 'data:', 'blob:'],
        mediaSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Under "no-referrer" some browsers send their own pages' writes with the origin "null".
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: settings.publicUrl?.protocol === 'https:' && { includeSubDomains: false },
  });

  app.addHook('onRequest', (request, reply, done) => secure(request.raw, reply.raw, () => done()));

  app.addHook('onRequest', async ({ method, headers: { origin, host, upgrade } }) => {
    const onlyReads = READ_METHODS.includes(method) && upgrade === undefined;
    if (onlyReads || origin === undefined || origin === settings.publicUrl?.origin) return;
    if (URL.parse(origin)?.host === host) return;
    throw new Refused(
      403,
      'foreign-origin',
      'This request comes from another site. Behind a proxy, set PUBLIC_URL.',
    );
  });

  await app.register(rateLimit, {
    max: limits.requestsPerAddressPerMinute,
    timeWindow: 60_000,
    store: RequestCounts,
    keyGenerator: addressOf,
    errorResponseBuilder: (_request, { max, after }) => tooManyRequests(max, after),
  });
}
