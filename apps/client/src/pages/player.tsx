import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Me, Profile } from '@hoofbeat/shared/protocol/api.ts';
import { Ban as BanIcon, UserRound } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { gameNames } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { Account, type Change } from '../player/account.tsx';
import { PAGE_RUNS, Runs } from '../player/runs.tsx';
import { BotRecords, Standings } from '../player/standings.tsx';
import { loadCollections } from '../progress/collections.tsx';
import { ReportButton } from '../report/button.tsx';
import { get } from '../site/api.ts';
import { actionCount, isModerator, ModeratorPick, moderatorTools } from '../site/moderation.tsx';
import { offsetFrom } from '../site/pager.tsx';
import { codeOf } from '../site/problem.ts';
import { ProgramBadge } from '../site/program-badge.tsx';
import { useLinkTarget } from '../site/reveal.ts';
import { Await, useTitle } from '../site/states.tsx';
import { playerPath, sitePath, withQuery } from '../site/urls.ts';
import '../player/player.css';

interface Shown {
  me: Me;
  /** A visitor who has not played has none, and nor has one who is banned. */
  profile?: Profile;
  Collections?: () => VNode[];
  isOwn: boolean;
  /** What the visitor did last on this page. */
  change?: Change;
}

/** A player's page. With no id it leads to the visitor's own, if they have one. */
export default function PlayerPage(): VNode {
  const { params, query } = useRoute();
  const { url, route } = useLocation();
  const [changes, setChanges] = useState<Change[]>([]);
  const offset = offsetFrom(query);
  const tools = useValue(moderatorTools);

  async function load(signal: AbortSignal): Promise<Shown> {
    const [me] = await Promise.all([get<Me>('me'), ...['player', ...gameNames].map(loadTexts)]);
    const change = changes.at(-1);
    const id = params.id ?? me.player?.id;
    if (id === undefined || (me.banned && id === me.player?.id)) return { me, isOwn: true, change };
    const profile = await get<Profile>(
      withQuery(`players/${encodeURIComponent(id)}`, { offset, limit: PAGE_RUNS }),
    ).catch((error: Error) => {
      if (!isModerator.peek() || codeOf(error) !== 'unknown-player') throw error;
    });
    if (!profile) return { me, isOwn: false };
    if (profile.id !== params.id && !signal.aborted) route(playerPath(profile.id), true);
    return {
      me,
      profile,
      Collections: await loadCollections(profile),
      isOwn: profile.id === me.player?.id,
      change,
    };
  }

  function showOwnPage(change: Change): void {
    route(playerPath(), true);
    setChanges([...changes, change]);
    if (change !== 'rename') scrollTo(0, 0);
  }

  return (
    <Await of={`${url} ${changes.length} ${useValue(actionCount)}`} load={load}>
      {({ me, profile, Collections, isOwn, change }) => (
        <div class="player">
          <p class="player-welcome" role="status">
            {isOwn && change === 'recover' && t('player:recover.done')}
          </p>
          {profile ? (
            <Career profile={profile} offset={offset} isOwn={isOwn}>
              {Collections && <Collections />}
            </Career>
          ) : !isOwn ? (
            tools && <tools.NoProfile />
          ) : me.banned ? (
            <Ban />
          ) : (
            <Newcomer change={change} />
          )}
          {isOwn && (
            <Account key={me.player?.id} me={me} runs={profile?.totalRuns ?? 0} onChange={showOwnPage} />
          )}
        </div>
      )}
    </Await>
  );
}

function Career(props: {
  profile: Profile;
  offset: number;
  isOwn: boolean;
  children: ComponentChildren;
}): VNode {
  const { profile, offset, isOwn, children } = props;
  const name = profile.name ?? t('guest');
  const target = { player: profile.id, name: profile.name };
  useTitle(name);
  useLinkTarget(profile);
  return (
    <>
      <header>
        <UserRound size={64} aria-hidden />
        <h1>
          <bdi>{name}</bdi> <small>#{profile.tag}</small>
          <ProgramBadge of={profile} />
        </h1>
        <div class="player-since">
          <p class="muted">
            {t('player:since', { count: profile.totalRuns, date: new Date(profile.joinedAt) })}
          </p>
          {!isOwn && <ReportButton targets={[target]} />}
          <ModeratorPick {...target} />
        </div>
      </header>
      {offset === 0 && (
        <>
          <Standings of="bests" profile={profile} />
          <Standings of="ratings" profile={profile} />
          <BotRecords {...profile} />
          {children}
        </>
      )}
      <Runs profile={profile} offset={offset} />
    </>
  );
}

function Ban(): VNode {
  useTitle(t('nav.you'));
  return (
    <div class="notice">
      <BanIcon size={48} aria-hidden />
      <h1>{t('player:ban.title')}</h1>
      <p>{t('player:ban.text')}</p>
    </div>
  );
}

function Newcomer({ change }: { change?: Change }): VNode {
  const hasLeft = change === 'erase' || change === 'signOut';
  useTitle(t('nav.you'));
  return (
    <div class="notice">
      <UserRound size={48} aria-hidden />
      <h1>{t(hasLeft ? `player:${change}.done` : 'player:newcomer.title')}</h1>
      <p>{t('player:newcomer.text')}</p>
      <a class="button primary" href={sitePath()}>
        {t('player:newcomer.action')}
      </a>
    </div>
  );
}
