import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { CloseReason, PauseCause, RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { MAX_RANKED_PAUSES } from '@hoofbeat/shared/protocol/timing.ts';
import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { SettingsButton } from '../settings/button.tsx';
import { Remedy } from '../site/states.tsx';
import { ConfirmButton } from './confirm-button.tsx';
import { ResumeButton } from './pause-button.tsx';

interface PausedProps {
  client: GameClient;
  feed: Feed;
  status: RoomStatus;
  cause: PauseCause;
  /** What the run's own player can do. */
  player?: { online: boolean; onResume(): void; onEnd(): void };
}

export function Paused({ client, feed, status, cause, player }: PausedProps): VNode {
  useEffect(() => feed.sound({ kind: 'pause' }), [feed]);
  return (
    <div class="veil room-paused">
      <h2>{t('room.paused')}</h2>
      {cause === 'connection' && <p class="room-cause">{t('room.pausedByConnection')}</p>}
      {player && (
        <div class="room-choices">
          <ResumeButton client={client} disabled={!player.online} onPress={player.onResume} />
          <ConfirmButton
            Icon={Flag}
            label={t('room.end')}
            question={t('room.reallyEnd')}
            showsLabel
            onConfirm={player.onEnd}
          />
        </div>
      )}
      {player && cause === 'player' && ['scored', 'contest'].includes(status.countsAs) && (
        <p class="muted" style={{ visibility: status.phase === 'paused' ? 'visible' : 'hidden' }}>
          {t('room.pausesUsed', { used: status.pauses, most: MAX_RANKED_PAUSES })}
        </p>
      )}
      {player && <SettingsButton client={client} />}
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
      <Remedy code={reason} />
    </div>
  );
}
