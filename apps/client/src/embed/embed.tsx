import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LocationProvider, useLocation } from 'preact-iso';
import { SCROLL_KEYS, useKeys } from '../board/keys.ts';
import { loadTexts } from '../i18n/texts.ts';
import { routerOf } from '../shell/pages.tsx';
import { pagePath } from '../site/urls.ts';
import { confineFocusAndScroll, openOtherLinksInNewTab } from './host-page.ts';
import PosterPage from './poster.tsx';
import { Strip } from './strip.tsx';
import { keepTokenInPage } from './token.ts';
import './embed.css';

/** The address that the host gave the frame. */
const startUrl = location.pathname + location.search;

const Pages = routerOf({
  '': async () => ({ default: BackToStart }),
  'play/:game/:mode': async () => ({ default: PosterPage }),
  'rooms/:id': () => import('../pages/room.tsx'),
  'leaderboards/:game/:mode?': () => import('../pages/leaderboard.tsx'),
  'replays/:id?/:view?': () => import('../replay/page.tsx'),
});

/** Gives what another site's frame shows in place of the site. */
export async function startEmbed(): Promise<VNode> {
  keepTokenInPage();
  confineFocusAndScroll();
  openOtherLinksInNewTab();
  await loadTexts('embed');
  return (
    <LocationProvider scope={pagePath()}>
      <Embed />
    </LocationProvider>
  );
}

function Embed(): VNode {
  const { url, path } = useLocation();
  // What a frame does not scroll by a key, the page around it does. Only a list is scrolled by keys.
  useKeys(path.startsWith(pagePath('leaderboards')) ? {} : SCROLL_KEYS);
  return (
    <>
      <main>
        <Pages />
      </main>
      <Strip isAtStart={url === startUrl} />
    </>
  );
}

function BackToStart(): null {
  const { route } = useLocation();
  useLayoutEffect(() => route(startUrl, true), []);
  return null;
}
