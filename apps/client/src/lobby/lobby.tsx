import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { LobbyStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Help } from '../board/default-parts.tsx';
import { demoSource } from '../board/demo-source.ts';
import { Preview } from '../board/preview.tsx';
import type { GameClient } from '../games/client.ts';
import { aboutMode, kindNameOf, titleOf } from '../games/names.ts';
import { ErrorLine } from '../play/rank-line.tsx';
import type { Room } from '../play/room.ts';
import { occupantName, SeatRow } from '../play/roster.tsx';
import { Closed } from '../play/veils.tsx';
import { CopyField } from '../site/copy-field.tsx';
import { IconButton } from '../site/icon-button.tsx';
import { useTitle } from '../site/states.tsx';
import { matchPath, pagePath, sitePath } from '../site/urls.ts';
import { type Act, lobbyActions } from './actions.ts';
import { Handicaps } from './handicap.tsx';
import { Invitation } from './invitation.tsx';
import { BotButtons, NameField } from './parts.tsx';
import { Search } from './quick-match.tsx';
import './lobby.css';

interface LobbyProps {
  client: GameClient;
  room: Room;
  lobby: LobbyStatus;
}

/** A room before its run: who is in, and the ways to fill it. Beside it the game plays itself. */
export function Lobby({ client, room, lobby, onSit }: LobbyProps & { onSit(): void }): VNode {
  const { header, seat, status } = room.joined;
  const { game, mode } = header;
  const isInvited = seat === null && lobby.meeting !== 'quick' && status.seats.length < header.seats;
  const help = <Help client={client} mode={mode} />;
  useTitle(t(`lobby.titles.${lobby.meeting}`), titleOf(game));
  // On a phone, the board that comes next must not start out of sight.
  useLayoutEffect(() => () => scrollTo(0, 0), []);
  return (
    <div class="lobby" data-game={game}>
      <section class="lobby-card">
        <header>
          <p class="lobby-kind">{kindNameOf(header)}</p>
          <h1>{t(`lobby.titles.${lobby.meeting}`)}</h1>
          <p class="muted">
            {aboutMode(header)}{' '}
            {status.countsAs !== 'scored' && t(status.countsAs === 'rated' ? 'lobby.rated' : 'lobby.unrated')}
          </p>
        </header>
        {isInvited ? (
          <Invitation room={room} lobby={lobby} onSit={onSit}>
            {help}
            <Handicaps client={client} room={room} />
          </Invitation>
        ) : (
          <Gathering client={client} room={room} lobby={lobby} />
        )}
        {room.failure.value && <Closed reason={room.failure.value} />}
      </section>
      <aside class="lobby-side">
        <Preview client={client} of={game} load={() => demoSource(client)} />
        {!isInvited && help}
      </aside>
    </div>
  );
}

function Gathering({ client, room, lobby }: LobbyProps): VNode {
  const { header, seat, status } = room.joined;
  const [error, setError] = useState<Error>();
  const act: Act = (action) => action(lobbyActions(header.id)).then(() => setError(undefined), setError);
  const isQuick = lobby.meeting === 'quick';
  const isHost = seat !== null && seat === lobby.host;
  const freeSeats = header.seats - status.seats.length;
  const minSeats = findMode(client.game, header.mode)?.seats.min ?? header.seats;
  const step = stepOf({ client, room, lobby }, minSeats);
  return (
    <>
      <Seats client={client} room={room} lobby={lobby} act={act} />
      <p class="lobby-step" role="status">
        {step !== 'ready' && <span class="spinner" />}
        {room.online.value ? t(`lobby.steps.${step}`) : room.offlineText}
      </p>
      {isQuick && isHost && status.seats.length === 1 && <Search client={client} room={room} act={act} />}
      {!isQuick && <Handicaps client={client} room={room} act={isHost ? act : undefined} />}
      {!isQuick && freeSeats > 0 && (
        <CopyField label={t('lobby.link')} text={location.origin + sitePath(`rooms/${header.id}`)} />
      )}
      {!isQuick && freeSeats > 0 && isHost && (
        <BotButtons client={client} label={t('lobby.addBot')} act={act} />
      )}
      {seat !== null && status.seats[seat]?.name === null && <NameField act={act} />}
      <ErrorLine error={error} />
      <div class="actions">
        <a class="button" href={pagePath()} onClick={() => seat !== null && act(({ leave }) => leave())}>
          {t('lobby.leave')}
        </a>
        {!isQuick && isHost && header.seats > minSeats && (
          <button
            type="button"
            class="button primary"
            disabled={step !== 'ready'}
            onClick={() => act(({ start }) => start())}
          >
            <Play size={18} fill="currentColor" aria-hidden />
            {t('lobby.start')}
          </button>
        )}
        {seat === null && isQuick && (
          <a class="button primary" href={matchPath(header)}>
            {t('lobby.titles.quick')}
          </a>
        )}
      </div>
    </>
  );
}

/** What the room is waiting for. */
function stepOf({ room, lobby }: LobbyProps, minSeats: number): string {
  const { seat, status } = room.joined;
  if (status.seats.some(({ bot, present }) => !bot && !present)) return 'absent';
  if (lobby.meeting === 'quick') return lobby.startsInMs === null ? 'searching' : 'gathering';
  if (status.seats.length < minSeats) return 'alone';
  return seat === lobby.host ? 'ready' : 'host';
}

function Seats({ room, lobby, act }: LobbyProps & { act: Act }): VNode {
  const { header, seat: ownSeat, status } = room.joined;
  const host = lobby.meeting === 'quick' ? undefined : (lobby.host ?? undefined);
  return (
    <ol class="roster" aria-label={t('seat.list')}>
      {Array.from({ length: header.seats }, (_, seat) => {
        const occupant = status.seats[seat];
        if (!occupant)
          return (
            <li key={`free ${seat}`} class="lobby-free">
              {t('seat.free')}
            </li>
          );
        const marks = [seat === ownSeat && t('seat.you'), seat === host && t('seat.host')];
        return (
          <SeatRow
            key={occupant.player ?? seat}
            game={header.game}
            seat={seat}
            occupant={occupant}
            event={status.event}
            marks={marks}
          >
            {ownSeat === host && !occupant.present && (
              <IconButton
                Icon={X}
                label={t('lobby.remove', { name: occupantName(header.game, occupant, seat) })}
                onPress={() => act(({ remove }) => remove(seat))}
              />
            )}
          </SeatRow>
        );
      })}
    </ol>
  );
}
