import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { OwnRoom } from '@hoofbeat/shared/protocol/together.ts';
import { ListVideo, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { kindNameOf, titleOf } from '../games/names.ts';
import { roomPath } from '../site/urls.ts';
import './continue.css';

/** In the header: the way back to runs that wait for their player. */
export function ContinueMenu({ rooms }: { rooms: OwnRoom[] }): VNode | null {
  const { url } = useLocation();
  const [first] = rooms;
  if (!first) return null;
  if (rooms.length === 1) {
    const label = t('continue.run', { run: kindNameOf(first) });
    return (
      <a class="continue continue-pill" href={roomPath(first.id)} aria-label={label} title={label}>
        <Play size={14} fill="currentColor" aria-hidden />
        {t('continue.action')}
      </a>
    );
  }
  return (
    <details
      key={url}
      class="continue"
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (relatedTarget instanceof Node) currentTarget.open &&= currentTarget.contains(relatedTarget);
      }}
    >
      <summary class="continue-pill">
        <ListVideo size={16} aria-hidden />
        {t('continue.action')}
      </summary>
      <ul aria-label={t('continue.list')}>
        {rooms.map((room) => (
          <li key={room.id}>
            <a href={roomPath(room.id)}>
              {kindNameOf(room)}
              <b>{formatScore(room, room.score)}</b>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** A game with other people does not wait, so this cannot be overlooked. */
export function ContinueAlert({ room }: { room: OwnRoom }): VNode {
  const state = room.status === 'waiting' ? 'awaited' : room.rated ? 'rated' : 'goesOn';
  return (
    <section class="continue-alert" aria-label={kindNameOf(room)}>
      <p role="alert">
        <b>{titleOf(room.game)}</b> <span>{t(`continue.${state}`)}</span>
      </p>
      <a class="button" href={roomPath(room.id)}>
        <Play size={16} fill="currentColor" aria-hidden />
        {t('continue.action')}
      </a>
    </section>
  );
}
