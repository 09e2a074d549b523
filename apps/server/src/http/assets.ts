import mime from 'mime/lite';
import type { ClientBuild } from './client-build.ts';
import type { App } from './context.ts';
import { compressed, sendEncoded } from './encodings.ts';

/** Browsers follow 20 redirects. */
const MOST_TRIES = 16;

/** Serves the built client's files, compressed as the build left them. */
export function assetRoutes(app: App, { assets, notices, serviceWorker, webManifest }: ClientBuild): void {
  app.get<{ Params: { '*': string }; Querystring: { try?: string } }>(
    '/assets/*',
    { schema: { hide: true } },
    ({ params: { '*': path }, query }, reply) => {
      const identity = assets.get(path);
      if (!identity) {
        // While a release rolls out, the balancer may give the next try to a node that has the file.
        const tries = Number(query.try ?? 1);
        reply.header('cache-control', 'no-store');
        return tries >= 1 && tries < MOST_TRIES
          ? reply.redirect(`?try=${tries + 1}`, 307)
          : reply.callNotFound();
      }
      reply.type(mime.getType(path) ?? 'application/octet-stream');
      // Each file's name holds a hash of its content.
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return sendEncoded(reply, { identity, br: assets.get(`${path}.br`), gzip: assets.get(`${path}.gz`) });
    },
  );

  // Browsers look for a new release under these same names.
  for (const [url, type, text] of [
    ['/service-worker.js', 'text/javascript', serviceWorker],
    ['/manifest.webmanifest', 'application/manifest+json', webManifest],
  ] as const) {
    const body = compressed(text);
    app.get(url, { schema: { hide: true } }, (_request, reply) =>
      sendEncoded(reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-cache'), body),
    );
  }

  app.get('/licenses.txt', { schema: { hide: true } }, (_request, reply) =>
    reply.type('text/plain; charset=utf-8').send(notices),
  );
}
