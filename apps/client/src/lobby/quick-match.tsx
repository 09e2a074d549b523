import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { t } from '../i18n/texts.ts';
import { findMatch } from '../play/open-room.ts';
import { useRepeat } from '../site/repeat.ts';
import { playPath, roomPath } from '../site/urls.ts';
import type { Act } from './actions.ts';
import { BotButtons } from './parts.tsx';

const OFFER_BOTS_AFTER_MS = 10_000;
const ASK_AGAIN_MS = 5000;

/** For one who waits alone: goes on looking, and after a while offers bots. */
export function Search({
  client,
  header,
  act,
}: {
  client: GameClient;
  header: Header;
  act: Act;
}): VNode | null {
  const { route } = useLocation();
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  // Two people can come to wait in two rooms, when a third has left one of them.
  useRepeat(ASK_AGAIN_MS, async (signal) => {
    const { game, mode, options } = header;
    const id = await findMatch({ game, mode, options });
    if (id !== header.id && !signal.aborted) route(roomPath(id), true);
  });
  if (!isLong) return null;
  return (
    <div class="lobby-offer">
      <BotButtons client={client} label={t('lobby.offerBots', { count: header.seats - 1 })} act={act} />
      <a href={playPath(header)}>{t('lobby.inviteInstead')}</a>
    </div>
  );
}
