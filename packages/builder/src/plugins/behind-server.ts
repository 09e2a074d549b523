import type { IncomingMessage } from 'node:http';
import type { Plugin } from 'vite';

const isPage = ({ headers }: IncomingMessage): boolean => headers.accept?.includes('text/html') ?? false;

/** Puts the game server behind the page. `ready` waits for any build under way, and gives its failure. */
export function behindServer(url: string, ready: () => Promise<Error | undefined>): Plugin {
  let lastPlayed = '/';
  const isGone = (room: string): Promise<boolean> =>
    fetch(`${url}/api${room}`).then(
      ({ status }) => status === 404,
      () => false,
    );
  return {
    name: 'behind-server',
    config: () => ({ server: { proxy: { '/api/': { target: url, ws: true } } } }),
    configureServer({ middlewares, config: { logger } }) {
      // Every restart and reload cuts a socket, which is no news.
      const { error } = logger;
      logger.error = (message, options) => message.includes('ws proxy') || error(message, options);
      middlewares.use(async (request, response, next) => {
        const path = request.url ?? '';
        if (!isPage(request) && !path.startsWith('/api/')) return next();
        const failure = await ready();
        const from = URL.parse(request.headers.referer ?? '');
        if (from?.pathname.startsWith('/play/')) lastPlayed = from.pathname + from.search;
        if (!isPage(request)) return next();
        // Changed rules have a database of their own, so the page starts another run of the same kind.
        const [room] = /^\/rooms\/\w+/.exec(path) ?? [];
        if (failure || !room || !(await isGone(room))) return next(failure);
        response.writeHead(302, { location: lastPlayed }).end();
      });
    },
  };
}
