import { linkRequest, type Moderator, moderator } from '@hoofbeat/shared/protocol/moderation.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import { cookieOptions } from './auth.ts';
import type { App, Context } from './context.ts';

// A moderator is a device, whichever player it has. Its token is a cookie of its own.

const cookieNameOf = ({ cookieName }: Context): string => `${cookieName}-moderator`;

export async function requireModerator(request: FastifyRequest, context: Context): Promise<Moderator> {
  const token = request.cookies[cookieNameOf(context)];
  const found = token && (await context.store.read.findModerator(hashToken(token)));
  if (found) return found;
  throw new Refused(
    403,
    'not-a-moderator',
    'This needs a device that has opened a link from: hoofbeat moderate link',
  );
}

function setModeratorCookie(reply: FastifyReply, token: string | undefined, context: Context): void {
  const path = `${basePathOf(context.settings)}api/moderation`;
  const options = { ...cookieOptions(reply, context), sameSite: 'strict', path } as const;
  if (token === undefined) reply.clearCookie(cookieNameOf(context), options);
  else reply.setCookie(cookieNameOf(context), token, options);
}

const LINK_FAULTS = {
  'link-unknown': () => new Refused(404, 'link-unknown', 'There is no such link. It may be cut off.'),
  'link-used': () => new Refused(410, 'link-used', 'This link has been used.'),
  'link-expired': () => new Refused(410, 'link-expired', 'This link has expired.'),
  'link-revoked': () => new Refused(410, 'link-revoked', 'This link has been revoked.'),
};

/** How a device becomes a moderator's and stops being one. It also closes all of `/api/moderation/` to any other. */
export function moderatorRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/moderation/')) return;
    reply.header('cache-control', 'no-store');
    await requireModerator(request, context);
  });

  app.post(
    '/api/moderators',
    {
      schema: { summary: "Use up a moderator's link", body: linkRequest, response: { 200: moderator } },
      config: { rateLimit: { max: limits.accountChangesPerAddressPerMinute } },
    },
    async (request, reply) => {
      const token = newToken(world);
      const answer = await store.write.useLink(
        hashToken(request.body.secret),
        hashToken(token),
        world.date(),
      );
      if (typeof answer === 'string') throw LINK_FAULTS[answer]();
      setModeratorCookie(reply, token, context);
      return answer;
    },
  );

  app.get(
    '/api/moderation/me',
    { schema: { summary: 'The asking moderator', response: { 200: moderator } } },
    (request, reply) => {
      setModeratorCookie(reply, request.cookies[cookieNameOf(context)], context);
      return requireModerator(request, context);
    },
  );

  app.delete(
    '/api/moderation/me',
    { schema: { summary: 'Stop being a moderator' } },
    async (request, reply) => {
      await store.write.revokeModerator((await requireModerator(request, context)).id, world.date());
      setModeratorCookie(reply, undefined, context);
      return reply.code(204).send();
    },
  );
}
