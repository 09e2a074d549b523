import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { findMatch } from '../play/open-room.ts';
import type { Room } from '../play/room.ts';
import { useRepeat } from '../site/repeat.ts';
import { playPath, roomPath } from '../site/urls.ts';
import { type Act, lobbyActions } from './actions.ts';
import { BotButtons } from './parts.tsx';

const OFFER_BOTS_AFTER_MS = 10_000;
const ASK_AGAIN_MS = 5000;

/** For one who waits alone: goes on looking, and after a while offers bots. */
export function Search({ client, room, act }: { client: GameClient; room: Room; act: Act }): VNode | null {
  const { header } = room.joined;
  const { route } = useLocation();
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  // Two people can come to wait in two rooms, when a third has left one of them.
  useRepeat(ASK_AGAIN_MS, async () => {
    const { game, mode, options } = header;
    const id = await findMatch({ game, mode, options });
    if (id === header.id) return;
    const stillWaits = room.joined.status.lobby && location.pathname === roomPath(header.id);
    if (stillWaits) route(roomPath(id), true);
    else await lobbyActions(id).leave();
  });
  if (!isLong) return null;
  return (
    <div class="lobby-offer">
      <BotButtons client={client} label={t('lobby.offerBots', { count: header.seats - 1 })} act={act} />
      <a href={playPath(header)}>{t('lobby.inviteInstead')}</a>
    </div>
  );
}
