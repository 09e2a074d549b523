import { bearsToken } from './auth.ts';
import type { App, Context } from './context.ts';

/** What anyone may see. A route is closed to other sites' scripts until it is listed here. */
const PUBLIC_READS = new Set([
  '/api/games/:game/commit.schema.json',
  '/api/games/:game/scene.schema.json',
  '/api/challenges/:id',
  '/api/leaderboards/:game/:mode',
  '/api/leaderboards/:game/:mode/days',
  '/api/live',
  '/api/openapi.json',
  '/api/players/:id',
  '/api/rooms/:id',
  '/api/rooms/:id/rematch',
  '/api/runs/:id',
  '/api/runs/:id/picture.png',
  '/api/runs/:id/replay',
]);

export const READ_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/** Lets any site's script read what a visitor who is no player can, refusals included. */
export function allowPublicReads(app: App, context: Context): void {
  app.addHook('onRequest', async (request, reply) => {
    const isPublic =
      READ_METHODS.includes(request.method) && PUBLIC_READS.has(request.routeOptions.url ?? '');
    // An answer to a player may hold what is theirs alone, and a script could find it in the browser's cache.
    if (isPublic && !bearsToken(request, context)) reply.header('access-control-allow-origin', '*');
  });

  // Some HTTP libraries name a content type even on a read, and the browser then asks first.
  for (const url of PUBLIC_READS)
    app.options(url, { schema: { hide: true } }, (_request, reply) =>
      reply.code(204).header('access-control-allow-headers', 'content-type').send(),
    );
}
