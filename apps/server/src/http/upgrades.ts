import { Refused } from '../refused.ts';
import type { App, Context } from './context.ts';

const WARN_EVERY_MS = 60_000;
const NO_UPGRADE =
  'A WebSocket handshake arrived without its Upgrade or Connection header. The proxy must pass both on, over HTTP/1.1.';

/** Lets a page and the operator learn why sockets fail, since a browser tells nothing of a refused handshake. */
export function upgradeRoutes(app: App, { world }: Context): void {
  let warnAtMs = -Infinity;

  app.addHook('onRequest', async ({ headers, ws, log }) => {
    if (ws || headers['sec-websocket-key'] === undefined) return;
    if (world.now() >= warnAtMs) {
      warnAtMs = world.now() + WARN_EVERY_MS;
      log.warn(NO_UPGRADE);
    }
    throw new Refused(400, 'no-websocket', NO_UPGRADE);
  });

  // A write, so that it meets all that a handshake does: the origin check, and the way to the room's node.
  app.post(
    '/api/rooms/:id/socket',
    { schema: { summary: "Whether a room's socket is within reach" } },
    (_request, reply) => reply.code(204).send(),
  );
}
