import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { kindOf } from '@hoofbeat/shared/protocol/api.ts';
import type { EventStanding, EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Clapperboard, Coffee, Eye, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { send } from '../site/api.ts';
import { FormDialog } from '../site/form-dialog.tsx';
import { ModeratorPick } from '../site/moderation.tsx';
import { NameInput } from '../site/name-input.tsx';
import { describeProblem } from '../site/problem.ts';
import { ProgramBadge } from '../site/program-badge.tsx';
import { Rows } from '../site/rows.tsx';
import { replayPath } from '../site/urls.ts';
import { eventRoomPath, eventRoute } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { scoreHeadingOf } from './words.ts';

const change = (event: EventView, player: string, body: object): Promise<Response> =>
  send('PATCH', eventRoute(event.id, `/players/${player}`), body);

export function Standings({ event }: { event: EventView }): VNode {
  const { standings, you, total, status } = event;
  // The form stays put while the rows change places.
  const [edited, setEdited] = useState<EventStanding>();
  const isListed = standings.some(({ player }) => player === you?.player);
  return (
    <>
      <h2>{t('events:participants', { count: total })}</h2>
      {total === 0 && status !== 'ended' && <p class="muted">{t('events:nobodyYet')}</p>}
      {edited && event.isHost && (
        <Editor key={edited.player} event={event} row={edited} onDone={() => setEdited(undefined)} />
      )}
      {total > 0 && (
        <Rows
          columns={[
            [t('events:place')],
            [t('events:name')],
            [t(event.kind === 'match' ? 'events:games' : 'events:form.tries'), 'extra'],
            [scoreHeadingOf(event), 'figure'],
            [t('events:links'), 'links'],
          ]}
        >
          {[...standings, ...(you && !isListed ? [you] : [])].map((row) => (
            <Row key={row.player} event={event} row={row} onEdit={() => setEdited(row)} />
          ))}
        </Rows>
      )}
      {event.isHost && event.removed.length > 0 && <Removed event={event} />}
    </>
  );
}

/** Whether a participant is in a run, or on a break. */
export function Activity({ event, row }: { event: EventView; row: EventStanding }): VNode | null {
  if (row.room) return <span class="event-playing" role="img" aria-label={t('events:playing')} />;
  const rests = row.isResting && event.status !== 'ended';
  return rests ? <Coffee class="event-resting" role="img" aria-label={t('events:resting')} /> : null;
}

function Row({ event, row, onEdit }: { event: EventView; row: EventStanding; onEdit(): void }): VNode {
  const { rank, player, name, score, run, played, room } = row;
  const isMatch = event.kind === 'match';
  const isOwn = player === event.you?.player;
  const labelled = (key: string) => ({ 'aria-label': t(key, { name }), title: t(key, { name }) });
  return (
    <tr aria-current={isOwn}>
      <td class="event-rank">{rank}</td>
      <th scope="row">
        <bdi>{name}</bdi>
        <ProgramBadge of={kindOf({ program: event.programs })} /> <Activity event={event} row={row} />
      </th>
      <td class="rows-extra">{t('number', { value: played })}</td>
      <td class="rows-figure">{formatScore(event, score)}</td>
      <td class="rows-links">
        <ModeratorPick player={player} event={event.id} name={name} />
        {isMatch && room && !isOwn && (
          <a href={eventRoomPath(room, event.id)} {...labelled('events:watch')}>
            <Eye size={20} aria-hidden />
          </a>
        )}
        {run && event.status === 'ended' && (
          <a href={replayPath(run)} {...labelled('events:replay')}>
            <Clapperboard size={20} aria-hidden />
          </a>
        )}
        {event.isHost && (
          <button type="button" class="event-edit" onClick={onEdit} {...labelled('events:host.edit')}>
            <Pencil size={18} aria-hidden />
          </button>
        )}
      </td>
    </tr>
  );
}

function Editor({ event, row, onDone }: { event: EventView; row: EventStanding; onDone(): void }): VNode {
  async function save(fields: FormData): Promise<void> {
    const name = fields.get('name');
    await change(event, row.player, { ...(name !== row.name && { name }), isRemoved: fields.has('remove') });
    onDone();
  }
  return (
    <FormDialog
      title={<bdi>{row.name}</bdi>}
      submitLabel={t('events:save')}
      closeLabel={t('events:close')}
      describe={(error) => describeProblem(error, 'events')}
      onSubmit={save}
      onClose={onDone}
    >
      <label for="event-new-name">
        {t('events:host.newName')}
        <NameInput id="event-new-name" name="name" defaultValue={row.name} />
      </label>
      <label>
        <input type="checkbox" name="remove" />
        {t('events:host.remove')}
      </label>
    </FormDialog>
  );
}

function Removed({ event }: { event: EventView }): VNode {
  const { attempt, failure } = useAttempts();
  return (
    <details class="card event-removed">
      <summary>{t('events:host.removed', { count: event.removed.length })}</summary>
      {event.removed.map(({ player, name }) => (
        <p key={player}>
          <bdi>{name}</bdi>
          <button
            type="button"
            class="button"
            onClick={() => attempt(() => change(event, player, { isRemoved: false }))}
          >
            {t('events:host.takeBack')}
          </button>
        </p>
      ))}
      {failure}
    </details>
  );
}
