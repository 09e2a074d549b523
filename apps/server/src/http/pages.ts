import type { IncomingMessage } from 'node:http';
import { negotiate } from '@fastify/accept-negotiator';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import type { ClientBuild } from './client-build.ts';
import type { App, Context } from './context.ts';
import { compressed, type Encoded, sendEncoded } from './encodings.ts';
import { allowFraming } from './guards.ts';
import {
  previewOfChallenge,
  previewOfPlayer,
  previewOfRoom,
  previewOfRun,
  sitePreview,
  tagsOf,
} from './previews.ts';

const PAGES = [
  '/',
  '/play/*',
  '/practice/*',
  '/leaderboards',
  '/leaderboards/*',
  '/replays',
  '/players',
  '/live',
  '/events',
  '/events/*',
  '/moderate',
  '/moderate/*',
  '/settings',
  '/lab',
  '/lab/*',
];
/** The only pages that another site may frame. */
const EMBED_PAGES = ['/embed/play/*', '/embed/rooms/*', '/embed/replays/*', '/embed/leaderboards/*'];
const SHARED_PAGES = {
  '/challenges/*': previewOfChallenge,
  '/rooms/*': previewOfRoom,
  '/replays/*': previewOfRun,
  '/players/*': previewOfPlayer,
};

export const wantsPage = ({
  method,
  url = '/',
  headers,
}: Pick<IncomingMessage, 'method' | 'url' | 'headers'>): boolean =>
  method === 'GET' && !url.startsWith('/api/') && Boolean(headers.accept?.includes('text/html'));

/** The URL, with its percent signs taken as plain text if they are no whole escapes. */
export function decodable(url: string): string {
  try {
    decodeURIComponent(url);
    return url;
  } catch {
    return url.replaceAll('%', '%25');
  }
}

/** Serves the built client's one HTML page under every page's URL. */
export function pageRoutes(app: App, context: Context, client: ClientBuild): void {
  const base = `<head><base href="${basePathOf(context.settings)}">`;
  const html = client.html.replace('<head>', () => base);
  const pageWith = (preview = sitePreview(), siteUrl = ''): string =>
    html.replace(/<title>.*?<\/title>/, () => tagsOf(preview, siteUrl));
  const page = pageWith();
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' };

  const plainPage = compressed(page);
  for (const url of PAGES)
    app.get(url, { schema: { hide: true } }, (_request, reply) =>
      sendEncoded(reply.headers(headers), plainPage),
    );

  for (const [game, links] of Object.entries(client.preloads)) {
    const playPages: Record<string, Encoded> = {};
    // The language decides only what is fetched early, so a cache may give any of these to anyone.
    app.get(`/play/${game}/*`, { schema: { hide: true } }, (request, reply) => {
      const withoutRegions = (request.headers['accept-language'] ?? '').replaceAll(/-\w+/g, '');
      const language = negotiate(withoutRegions, Object.keys(links)) ?? 'en';
      playPages[language] ??= compressed(page.replace('</head>', () => `${links[language]}</head>`));
      return sendEncoded(reply.headers(headers), playPages[language]);
    });
  }

  // The mark decides which pages the client has, so no spelling of an address gets a profile into a frame.
  const embedPage = page.replace('<html', '<html data-embed');
  for (const url of EMBED_PAGES)
    app.get(url, { schema: { hide: true } }, (_request, reply) => {
      allowFraming(reply, context.settings.allowOrigin ?? []);
      return reply.headers(headers).send(embedPage);
    });

  for (const [url, previewOf] of Object.entries(SHARED_PAGES)) {
    app.get<{ Params: { '*': string } }>(url, { schema: { hide: true } }, async (request, reply) => {
      // The page can explain a failing store better than a bare error can.
      const preview = await previewOf(request.params['*'], context).catch(
        (err) => void request.log.error({ err }, 'a link preview failed'),
      );
      const origin = context.settings.publicUrl?.origin ?? `${request.protocol}://${request.host}`;
      return reply.headers(headers).send(pageWith(preview, origin + basePathOf(context.settings)));
    });
  }

  app.setNotFoundHandler((request, reply) => {
    if (!wantsPage(request)) throw new Refused(404, 'not-found', 'There is nothing at this address.');
    return reply.code(404).headers(headers).send(page);
  });
}
