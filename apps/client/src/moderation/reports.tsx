import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { OpenReports, Reported } from '@hoofbeat/shared/protocol/moderation.ts';
import { Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Preview } from '../board/preview.tsx';
import { PlayerLink } from '../player/labels.tsx';
import { createPlayback } from '../replay/playback.ts';
import { fetchRecording, namesOf } from '../replay/recording.ts';
import { useFollowed } from '../site/follow.ts';
import { IconButton } from '../site/icon-button.tsx';
import type { Target } from '../site/moderation.tsx';
import { Await, Loading } from '../site/states.tsx';
import { ActionButtons } from './action-buttons.tsx';
import { describe, noteRefusal } from './actions.ts';
import { Empty, EventLink, RunLink, timeOf } from './parts.tsx';
import { Checkbox } from './selection.tsx';
import './reports.css';

export function Reports(): VNode {
  const { value, problem, isOnline } = useFollowed<OpenReports>('moderation/reports');
  // One at a time, since a phone has few graphics contexts.
  const [watched, setWatched] = useState<string>();
  useLayoutEffect(() => void (problem && noteRefusal(problem)), [problem]);
  const fault = problem ? describe(problem) : !isOnline && t('problems.unreachable');
  if (!value && !fault) return <Loading />;
  const { subjects = [], total = 0 } = value ?? {};
  return (
    <section>
      {fault && <p role="alert">{fault}</p>}
      {value && total === 0 && <Empty text={t('moderation:reports.empty')} />}
      {subjects.map((reported) => {
        const key = JSON.stringify(reported.subject);
        const onWatch = (): void => setWatched(watched === key ? undefined : key);
        return <Card key={key} reported={reported} isWatched={watched === key} onWatch={onWatch} />;
      })}
      {total > subjects.length && (
        <Empty text={t('moderation:reports.more', { value: total - subjects.length })} />
      )}
    </section>
  );
}

function Card({
  reported,
  isWatched,
  onWatch,
}: {
  reported: Reported;
  isWatched: boolean;
  onWatch(): void;
}): VNode {
  const { subject, name, player, run, event, reports } = reported;
  const target: Target = { ...subject, name, isUnscored: run?.countsAs !== 'scored' };
  return (
    <article class="card moderation-report">
      <header>
        <h2>
          {player && subject.player ? (
            <PlayerLink {...player} name={name} />
          ) : (
            event && <EventLink {...event} />
          )}
        </h2>
        <Checkbox {...target} />
      </header>
      {event && subject.player && <EventLink {...event} />}
      {player && !subject.player && (
        <p class="muted">
          {t('moderation:reports.host')} · <PlayerLink {...player} />
        </p>
      )}
      {run && (
        <p class="moderation-run">
          <IconButton
            Icon={isWatched ? X : Play}
            label={t(`moderation:reports.${isWatched ? 'stop' : 'watch'}`)}
            onPress={onWatch}
          />
          <RunLink run={run} player={subject.player} />
        </p>
      )}
      {run && isWatched && <Replay id={run.id} />}
      <ul>
        {reports.map(({ reason, note, reporter, date }, index) => (
          <li key={index}>
            <b>{t(`report:reasons.${reason}`)}</b>
            {note && <q dir="auto">{note}</q>}
            <small class="muted">
              {reporter ? <PlayerLink {...reporter} /> : t('guest')} · {timeOf(date)}
            </small>
          </li>
        ))}
      </ul>
      <ActionButtons targets={[target]} canDismiss />
    </article>
  );
}

function Replay({ id }: { id: string }): VNode {
  return (
    <div class="moderation-replay">
      <Await of={id} load={() => fetchRecording(id)}>
        {(recording) => {
          const { client, replay } = recording;
          const play = async () =>
            Object.assign(createPlayback(client.game.rules, replay), { names: namesOf(recording) });
          return <Preview client={client} of={id} load={play} />;
        }}
      </Await>
    </div>
  );
}
