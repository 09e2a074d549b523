import { hasLab, logo, name } from 'virtual:arcade';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language, t } from '@hoofbeat/kit/texts/texts.ts';
import { FlaskConical, Gamepad2, type LucideIcon, Radio, Settings, Trophy, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { LocationProvider, useLocation } from 'preact-iso';
import { LanguagePicker } from '../i18n/picker.tsx';
import { OfflineNotice } from '../offline/notice.tsx';
import { useLatestRelease } from '../offline/release.ts';
import PlayPage from '../pages/play.tsx';
import { reveal } from '../site/reveal.ts';
import { sitePath } from '../site/urls.ts';
import { CallStrip } from './call-strip.tsx';
import { ContinueAlert, ContinueMenu } from './continue.tsx';
import { useLabKey } from './lab-key.ts';
import { ModeratorBar } from './moderator-bar.tsx';
import { useOwnRooms } from './own-rooms.ts';
import { routerOf } from './pages.tsx';
import './site.css';

const Pages = routerOf({
  '': () => import('../pages/home.tsx'),
  // Part of the first download, since it starts all the others.
  'play/:game/:mode': async () => ({ default: PlayPage }),
  'challenges/:id': () => import('../challenge/page.tsx'),
  'rooms/:id': () => import('../pages/room.tsx'),
  'leaderboards/:game?/:mode?': () => import('../pages/leaderboard.tsx'),
  events: () => import('../events/index-page.tsx'),
  'events/:id': () => import('../events/page.tsx'),
  'events/:id/screen': () => import('../events/screen.tsx'),
  live: () => import('../pages/live.tsx'),
  'moderate/:tab?': () => import('../moderation/page.tsx'),
  'players/:id?': () => import('../pages/player.tsx'),
  'replays/:id?/:view?': () => import('../replay/page.tsx'),
  'practice/:game/:mode': () => import('../practice/page.tsx'),
  settings: () => import('../settings/page.tsx'),
  ...(hasLab && { 'lab/:item?': () => import('../lab/page.tsx') }),
});

export function Site(): VNode {
  useValue(language);
  return (
    <LocationProvider scope={sitePath()}>
      <Header />
      <OfflineNotice />
      <main id="content">
        <Pages />
      </main>
      <ModeratorBar />
    </LocationProvider>
  );
}

/** The router would take the link for another page. */
function skipToContent(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
  reveal(document.getElementById('content') as HTMLElement);
}

function Header(): VNode {
  const { path } = useLocation();
  const rooms = useOwnRooms();
  useLatestRelease(path);
  useLabKey();
  const section = `${path}/`.slice(sitePath().length).split('/')[0];
  const link = (to: string, Icon: LucideIcon, label: string): VNode => (
    <a href={sitePath(to)} aria-current={to === section ? 'page' : undefined}>
      <Icon size={20} aria-hidden />
      <span>{label}</span>
    </a>
  );
  return (
    <>
      <header class="site-header">
        <a class="button primary skip-link" href={`${path}#content`} onClick={skipToContent}>
          {t('nav.skip')}
        </a>
        <a class="site-name" href={sitePath()}>
          <img src={logo} alt="" width={30} height={30} />
          {name}
        </a>
        <ContinueMenu rooms={rooms.filter(({ withPeople }) => !withPeople)} />
        <nav aria-label={t('nav.label')}>
          {link('', Gamepad2, t('nav.games'))}
          {link('live', Radio, t('nav.live'))}
          {link('leaderboards', Trophy, t('nav.leaderboards'))}
          {hasLab && link('lab', FlaskConical, t('nav.lab'))}
          {link('players', UserRound, t('nav.you'))}
          {link('settings', Settings, t('nav.settings'))}
          <LanguagePicker />
        </nav>
      </header>
      {rooms.map((room) => room.withPeople && <ContinueAlert key={room.id} room={room} />)}
      <CallStrip />
    </>
  );
}
