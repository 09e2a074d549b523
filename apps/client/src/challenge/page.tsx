import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { aboutMode, kindNameOf } from '../games/names.ts';
import { loadGame } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { nameOfDay } from '../leaderboard/periods.ts';
import { SeatForm } from '../lobby/invitation.tsx';
import { openRoom } from '../play/open-room.ts';
import { get } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { useFollowed } from '../site/follow.ts';
import { fetchPlayer } from '../site/player.ts';
import { Await, useTitle } from '../site/states.tsx';
import { challengePath, playPath, roomPath, withQuery } from '../site/urls.ts';
import { Answers } from './answers.tsx';
import { nameOf } from './name.ts';
import './challenge.css';

interface Loaded {
  challenge: Challenge;
  client: GameClient;
  needsName: boolean;
}

export default function ChallengePage(): VNode {
  const route = `challenges/${encodeURIComponent(useRoute().params.id ?? '')}`;
  const { value: latest } = useFollowed<Challenge>(route);

  async function load(): Promise<Loaded> {
    const [challenge, player] = await Promise.all([
      get<Challenge>(route),
      fetchPlayer(),
      loadTexts('challenge'),
    ]);
    return { challenge, client: await loadGame(challenge.game), needsName: !player?.name };
  }

  return (
    <Await of={route} load={load}>
      {(loaded) => <Shown {...loaded} challenge={latest ?? loaded.challenge} />}
    </Await>
  );
}

function Shown(props: Loaded): VNode {
  const { challenge } = props;
  const { player, day, score, gains, answers, you } = challenge;
  const name = nameOf(player);
  const own = answers.find((answer) => answer.player.id === you?.id);
  const isMaker = you?.role === 'maker';
  useTitle(t('challenge:title'), kindNameOf(challenge));
  return (
    <div class="challenge">
      <section class="card">
        <h1 aria-live="polite">
          {own
            ? t(`challenge:verdict.${own.verdict}`, { name })
            : t(isMaker ? 'challenge:yours' : 'challenge:from', { name })}
        </h1>
        <p class="muted">{[kindNameOf(challenge), ...(day ? [nameOfDay(day)] : [])].join(' · ')}</p>
        <p class="challenge-score">
          <span>{t('challenge:toBeat')}</span>
          <b>{formatScore(challenge, score)}</b>
        </p>
        <Gains gains={gains} />
        {isMaker ? (
          <CopyField label={t('challenge:link')} text={location.origin + challengePath(challenge.id)} />
        ) : (
          <Entry {...props} />
        )}
      </section>
      {answers.length > 0 ? (
        <Answers challenge={challenge} />
      ) : (
        isMaker && <p class="muted">{t('challenge:noAnswers')}</p>
      )}
    </div>
  );
}

/** The run's pace, as on the picture of the link. */
function Gains({ gains }: { gains: number[] }): VNode | null {
  const most = Math.max(0, ...gains);
  if (most === 0) return null;
  return (
    <div class="challenge-gains" aria-hidden>
      {gains.map((gain, part) => (
        <i key={part} style={{ '--share': Math.max(0, gain) / most }} />
      ))}
    </div>
  );
}

function Entry({ challenge, client, needsName }: Loaded): VNode {
  const { route } = useLocation();
  const { id, game, mode, version, isTodaysDaily, you } = challenge;
  const role = you?.role ?? 'invited';

  async function play(): Promise<void> {
    route(withQuery(roomPath(await openRoom({ game, mode, challenge: id })), { challenge: id }));
  }

  if (version !== client.game.rules.version)
    return (
      <>
        <p>{t('problems.rules-changed')}</p>
        <a class="button primary" href={playPath({ game, mode })}>
          {t('play')}
        </a>
      </>
    );
  return (
    <>
      {role === 'invited' && (
        <>
          <p>{t(isTodaysDaily ? 'challenge:aboutDaily' : 'challenge:about')}</p>
          <p class="muted">{isTodaysDaily ? '' : aboutMode(challenge)}</p>
        </>
      )}
      <SeatForm needsName={needsName} action={t(`challenge:play.${role}`)} onSit={play} />
    </>
  );
}
