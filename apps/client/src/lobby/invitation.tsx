import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { LobbyStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Play } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorLine } from '../play/rank-line.tsx';
import type { Room } from '../play/room.ts';
import { send } from '../site/api.ts';
import { isolate } from '../site/isolate.ts';
import { NameInput } from '../site/name-input.tsx';
import { ensurePlayer, fetchPlayer } from '../site/player.ts';
import { withKind } from '../site/program-badge.tsx';
import { Await } from '../site/states.tsx';
import '../site/field.css';
import './invitation.css';

interface InvitationProps {
  room: Room;
  lobby: LobbyStatus;
  onSit(): void;
  /** The rules. */
  children: ComponentChildren;
}

/** For one who came by a room's link: the rules and a name first, since taking the seat may start the clock. */
export function Invitation({ room, lobby, onSit, children }: InvitationProps): VNode {
  const { header, status } = room.joined;
  const host = status.seats[lobby.host ?? 0];
  return (
    <>
      <p class="lobby-host">
        {host?.name ? t('lobby.invitedBy', { name: withKind(isolate(host.name), host) }) : t('lobby.invited')}
      </p>
      {children}
      <Await of={header.id} load={fetchPlayer}>
        {(player) => <SeatForm needsName={!player?.name} action={t('lobby.sit')} onSit={onSit} />}
      </Await>
    </>
  );
}

interface SeatFormProps {
  needsName: boolean;
  /** The button's text. */
  action: string;
  onSit(): void | Promise<void>;
}

/** Makes the visitor a player first, with a name if they give one. */
export function SeatForm({ needsName, action, onSit }: SeatFormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ isBusy?: true; error?: Error }>({});

  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    setState({ isBusy: true });
    try {
      await ensurePlayer();
      const name = field.current?.value.trim();
      if (name) await send('PATCH', 'me', { name });
      await onSit();
    } catch (error) {
      setState({ error: error as Error });
    }
  }

  return (
    <form class="field lobby-sit" onSubmit={sit}>
      {needsName && (
        <>
          <label for="player-name">{t('lobby.name')}</label>
          <NameInput ref={field} id="player-name" enterkeyhint="go" />
        </>
      )}
      <ErrorLine error={state.error} />
      <button type="submit" class="button primary" disabled={state.isBusy}>
        <Play size={18} fill="currentColor" aria-hidden />
        {action}
      </button>
    </form>
  );
}
