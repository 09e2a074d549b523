import { clientsClaim } from 'workbox-core';
import { addPlugins, addRoute, matchPrecache, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

// It keeps one release's files and its empty page, and nothing else: no answer of the API, and no page that names a run or a player.

declare const self: ServiceWorkerGlobalScope;

/** The builder writes it above this code. */
declare const RELEASE: {
  /** The page's first script, whose name changes with any other's. */
  entry: string;
  /** Changes with the page. */
  revision: string;
  games: string[];
  assets: string[];
};

const NETWORK_TIMEOUT_SECONDS = 5;
const BAD_GATEWAY = 502;
/** Where a visit starts. The server writes nothing into these pages that a browser needs. */
const STARTS_FROM_CACHE = /^(settings|(play|practice)\/.*)?$/;
const NOT_A_PAGE = /^(api|assets|embed)\/|\./;

const { scope } = self.registration;
const pathOf = (url: URL): string => url.pathname.slice(new URL(scope).pathname.length);

/** The page comes in one version for each game, which names that game's files ahead. */
const PAGES = ['play/', ...RELEASE.games.map((game) => `play/${game}/`)];

const cachedPageFor = (url: string): Promise<Response | undefined> =>
  matchPrecache(PAGES.findLast((page) => url.startsWith(scope + page)) ?? 'play/');

precache([
  ...PAGES.map((url) => ({ url, revision: `${RELEASE.entry} ${RELEASE.revision}` })),
  ...RELEASE.assets.map((url) => ({ url, revision: null })),
]);

// A node with another release, or a proxy's sign-in page, fails the install. The next visit tries again.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = response.headers.get('content-type')?.startsWith('text/html') === true;
      const fits = request.url.startsWith(`${scope}assets/`)
        ? !isPage
        : (await response.clone().text()).includes(RELEASE.entry);
      return response.ok && fits ? response : null;
    },
  },
]);

const fromNetwork = new NetworkOnly({
  networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
  plugins: [
    {
      // A proxy answers for a server that is down.
      fetchDidSucceed: async ({ request, response }) =>
        (response.status >= BAD_GATEWAY && (await cachedPageFor(request.url))) || response,
      handlerDidError: ({ request }) => cachedPageFor(request.url),
    },
  ],
});

registerRoute(
  ({ request, url }) => request.destination === 'document' && !NOT_A_PAGE.test(pathOf(url)),
  async (options) => {
    const { request, url } = options;
    // A reload is how a page gets a new release, or a proxy's sign-in.
    const isReload = ['no-cache', 'reload'].includes(request.cache);
    const cached = !isReload && STARTS_FROM_CACHE.test(pathOf(url)) && (await cachedPageFor(request.url));
    return cached || fromNetwork.handle(options);
  },
);
addRoute();

// Taking over deletes the last release's files, so it waits for a page of this release that is the only one open.
self.addEventListener('message', (event) => {
  async function takeOver(): Promise<void> {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    if (pages.filter(({ url }) => url.startsWith(scope)).length === 1) await self.skipWaiting();
  }
  if (event.data === RELEASE.entry) event.waitUntil(takeOver());
});

// So that a first visit can go offline without a reload.
clientsClaim();
