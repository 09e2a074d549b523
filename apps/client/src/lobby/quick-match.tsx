import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type Game, isSolo } from '@hoofbeat/shared/engine/game.ts';
import type { MatchRequest, OwnRooms } from '@hoofbeat/shared/protocol/together.ts';
import { Gamepad2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { optionsFrom } from '../games/modes.ts';
import { findMatch } from '../play/open-room.ts';
import type { Room } from '../play/room.ts';
import { get, post } from '../site/api.ts';
import { goOnCall } from '../site/on-call.ts';
import { useRepeat } from '../site/repeat.ts';
import { isEmbedded, pagePath, playPath, roomPath } from '../site/urls.ts';
import { ASK_AGAIN_MS, isFor, waiting } from '../waiting/topic.ts';
import { type Act, lobbyActions } from './actions.ts';
import { BotButtons } from './parts.tsx';

const OFFER_BOTS_AFTER_MS = 10_000;

/** For one who waits alone: goes on looking, lets them play meanwhile, and after a while offers bots. */
export function Search({ client, room, act }: { client: GameClient; room: Room; act: Act }): VNode {
  const { header } = room.joined;
  const { route } = useLocation();
  const { lobbies, calls } = useValue(waiting);
  const [isLong, setLong] = useState(false);
  const [withPrograms, setWithPrograms] = useState(false);
  const request: MatchRequest = {
    game: header.game,
    mode: header.mode,
    options: header.options,
    withPrograms,
  };
  const stillWaits = (): boolean =>
    room.joined.status.lobby !== null && location.pathname === roomPath(header.id);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  // Another who waits may suit by now, since the search widens.
  async function askAgain(asked = request): Promise<void> {
    const id = await findMatch(asked);
    if (id === header.id) return;
    if (stillWaits()) route(roomPath(id), true);
    else await lobbyActions(id).leave();
  }
  useRepeat(ASK_AGAIN_MS, askAgain);
  const someoneSuits = calls.some((lobby) => isFor(lobby, header));
  useEffect(() => void (someoneSuits && act(() => askAgain())), [someoneSuits]);

  async function playAlone(): Promise<void> {
    const path = await lonePath(client.game, header.options);
    await post('matches', { ...request, onCall: true });
    if (!stillWaits() || room.joined.status.seats.length > 1) return;
    goOnCall(request);
    route(path, true);
  }

  const programWaits = lobbies.some((lobby) => lobby.hasProgram && isFor(lobby, header));
  return (
    <>
      {someoneSuits && (
        <p class="muted lobby-note" role="status">
          {t('waiting.calling')}
        </p>
      )}
      {!isEmbedded && (
        <button type="button" class="button primary" onClick={() => act(playAlone)}>
          <Gamepad2 size={18} aria-hidden />
          {t('waiting.playAlone')}
        </button>
      )}
      {(programWaits || withPrograms) && (
        <label class="lobby-programs">
          <input
            type="checkbox"
            checked={withPrograms}
            onChange={({ currentTarget: { checked } }) => {
              setWithPrograms(checked);
              act(() => askAgain({ ...request, withPrograms: checked }));
            }}
          />
          {t('waiting.withPrograms')}
        </label>
      )}
      {isLong && (
        <div class="lobby-offer">
          <BotButtons client={client} label={t('lobby.offerBots', { count: header.seats - 1 })} act={act} />
          <a href={playPath(header)}>{t('lobby.inviteInstead')}</a>
        </div>
      )}
    </>
  );
}

/** The player's unfinished lone run of this game, or else a new one, or else the other games. */
async function lonePath(game: Game, options: Record<string, string>): Promise<string> {
  const { rooms } = await get<OwnRooms>('me/rooms');
  const unfinished = rooms.find((room) => room.game === game.name && isSolo(game, room.mode));
  if (unfinished) return roomPath(unfinished.id);
  // A daily's first try is not to be spent in passing.
  const mode = Object.keys(game.modes).find((name) => isSolo(game, name) && !game.modes[name]?.daily);
  return mode ? playPath({ game: game.name, mode, options: optionsFrom(game, options) }) : pagePath();
}
