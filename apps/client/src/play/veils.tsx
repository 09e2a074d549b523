import type { CloseReason, RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { MAX_RANKED_PAUSES } from '@hoofbeat/shared/protocol/timing.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Feed } from '../board/feed.ts';
import type { GameClient } from '../games/client.ts';
import { t } from '../i18n/texts.ts';

interface PausedProps {
  client: GameClient;
  feed: Feed;
  status: RoomStatus;
  /** A spectator cannot. */
  onResume?(): void;
}

export function Paused({ client, feed, status, onResume }: PausedProps): VNode {
  useEffect(() => feed.sound({ kind: 'pause' }), [feed]);
  return (
    <div class="veil room-paused">
      <h2>{t('room.paused')}</h2>
      {onResume && (
        <button type="button" class="button primary" onClick={onResume}>
          {t('room.resume')}
          <kbd class="with-keys">P</kbd>
        </button>
      )}
      {onResume && status.ranked && (
        <p class="muted" style={{ visibility: status.phase === 'paused' ? 'visible' : 'hidden' }}>
          {t('room.pausesUsed', { used: status.pauses, most: MAX_RANKED_PAUSES })}
        </p>
      )}
      {client.Paused && <client.Paused feed={feed} />}
    </div>
  );
}

export function Countdown({ feed, seconds }: { feed: Feed; seconds: number }): VNode {
  useEffect(() => feed.sound({ kind: 'countdown' }), [feed, seconds]);
  useEffect(() => () => feed.sound({ kind: 'go' }), [feed]);
  return (
    <p key={seconds} class="room-countdown">
      {seconds}
    </p>
  );
}

export function Closed({ reason }: { reason: CloseReason }): VNode {
  return (
    <div class="veil room-paused">
      <p role="alert">{t(`problems.${reason}`)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t(reason === 'seat-taken' ? 'room.playHere' : 'tryAgain')}
      </button>
    </div>
  );
}
