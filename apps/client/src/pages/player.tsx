import type { Profile } from '@hoofbeat/shared/protocol/api.ts';
import { UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { gameNames } from '../games/registry.ts';
import { loadTexts, t } from '../i18n/texts.ts';
import { Account } from '../player/account.tsx';
import { PAGE_RUNS, Runs } from '../player/runs.tsx';
import { BotRecords, Standings } from '../player/standings.tsx';
import { get } from '../site/api.ts';
import { fetchPlayer } from '../site/player.ts';
import { Await, useTitle } from '../site/states.tsx';
import { playerPath, sitePath, withQuery } from '../site/urls.ts';
import '../player/player.css';

/** A player's page. With no id it leads to the visitor's own, if they have one. */
export default function PlayerPage(): VNode {
  const { params, query } = useRoute();
  const { url, route } = useLocation();
  const [changes, setChanges] = useState(0);
  const offset = Number(query.offset) || 0;

  async function load(signal: AbortSignal): Promise<{ profile?: Profile; isOwn: boolean }> {
    const [me] = await Promise.all([fetchPlayer(), ...['player', ...gameNames].map(loadTexts)]);
    const id = params.id ?? me?.id;
    if (id === undefined) return { isOwn: true };
    const profile = await get<Profile>(
      withQuery(`players/${encodeURIComponent(id)}`, { offset, limit: PAGE_RUNS }),
    );
    if (profile.id !== params.id && !signal.aborted) route(playerPath(profile.id), true);
    return { profile, isOwn: profile.id === me?.id };
  }

  function showOwnPage(): void {
    route(playerPath(), true);
    setChanges((count) => count + 1);
  }

  return (
    <Await of={`${url} ${changes}`} load={load}>
      {({ profile, isOwn }) => (
        <div class="player">
          {profile ? <Career profile={profile} offset={offset} /> : <Newcomer hasLeft={changes > 0} />}
          {isOwn && <Account profile={profile} onChange={showOwnPage} />}
        </div>
      )}
    </Await>
  );
}

function Career({ profile, offset }: { profile: Profile; offset: number }): VNode {
  const name = profile.name ?? t('guest');
  useTitle(name);
  return (
    <>
      <header>
        <UserRound size={64} aria-hidden />
        <h1>
          <bdi>{name}</bdi> <small>#{profile.tag}</small>
        </h1>
        <p class="muted">
          {t('player:since', { count: profile.totalRuns, date: new Date(profile.joinedAt) })}
        </p>
      </header>
      {offset === 0 && (
        <>
          <Standings of="bests" standings={profile.bests} />
          <Standings of="ratings" standings={profile.ratings} />
          <BotRecords {...profile} />
        </>
      )}
      <Runs profile={profile} offset={offset} />
    </>
  );
}

function Newcomer({ hasLeft }: { hasLeft: boolean }): VNode {
  useTitle(t('nav.you'));
  return (
    <div class="notice">
      <UserRound size={48} aria-hidden />
      <h1>{t(hasLeft ? 'player:erase.done' : 'player:newcomer.title')}</h1>
      <p>{t('player:newcomer.text')}</p>
      <a class="button primary" href={sitePath()}>
        {t('player:newcomer.action')}
      </a>
    </div>
  );
}
