import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { OwnRoom, OwnRooms } from '@hoofbeat/shared/protocol/together.ts';
import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { demoSource } from '../board/demo-source.ts';
import { Preview } from '../board/preview.tsx';
import type { GameClient } from '../games/client.ts';
import { instantModes } from '../games/modes.ts';
import { aboutMode, modeNameOf, titleOf } from '../games/names.ts';
import { loadGame } from '../games/registry.ts';
import PlayPage from '../pages/play.tsx';
import { get } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { Await, useTitle } from '../site/states.tsx';
import { roomPath, withQuery } from '../site/urls.ts';
import './poster.css';

/** Most who load the page around a frame do not come to play, so no player or room is made before a press. */
export default function PosterPage(): VNode {
  const { wasPush } = useLocation() as { wasPush?: boolean };
  const { game = '', mode = '' } = useRoute().params;
  const [isStarted, setStarted] = useState(wasPush);

  async function load(): Promise<{ client: GameClient; unfinished?: OwnRoom }> {
    const [client, { rooms }] = await Promise.all([loadGame(game), get<OwnRooms>('me/rooms')]);
    if (!findMode(client.game, mode)) throw new Problem('unknown-mode');
    return { client, unfinished: rooms.find((room) => room.game === game) };
  }

  if (isStarted) return <PlayPage />;
  return (
    <Await of={game} load={load}>
      {(loaded) => <Poster {...loaded} mode={mode} onStart={() => setStarted(true)} />}
    </Await>
  );
}

interface PosterProps {
  client: GameClient;
  mode: string;
  unfinished?: OwnRoom;
  onStart(): void;
}

function Poster({ client, mode, unfinished, onStart }: PosterProps): VNode {
  const { path, query, route } = useLocation();
  const game = client.game.name;
  const needsOthers = !instantModes(client.game).includes(mode);
  useTitle(titleOf(game));

  const startWith = (match?: string) => (): void => {
    route(withQuery(path, { ...query, match }), true);
    onStart();
  };

  return (
    <div class="poster" data-game={game}>
      <div class="poster-picture">
        <Preview client={client} of={game} load={() => demoSource(client)} />
      </div>
      <div class="poster-text">
        <h1>{titleOf(game)}</h1>
        <p class="muted">
          <b>{modeNameOf({ game, mode })}</b> {aboutMode({ game, mode })}
        </p>
        <div class="actions">
          {unfinished && (
            <a class="button primary" href={roomPath(unfinished.id)}>
              {t('continue.action')}
            </a>
          )}
          <button
            type="button"
            class={unfinished ? 'button' : 'button primary'}
            onClick={startWith(needsOthers ? 'quick' : undefined)}
          >
            <Play size={18} fill="currentColor" aria-hidden />
            {t(needsOthers ? 'lobby.titles.quick' : 'play')}
          </button>
          {needsOthers && (
            <button type="button" class="button" onClick={startWith()}>
              {t('home.invite')}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
