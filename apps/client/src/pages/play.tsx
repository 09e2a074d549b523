import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import { optionsFrom } from '../games/modes.ts';
import { loadGame } from '../games/registry.ts';
import { findMatch, openRoom } from '../play/open-room.ts';
import { ensurePlayer } from '../site/player.ts';
import { Await, Loading } from '../site/states.tsx';
import { roomPath } from '../site/urls.ts';

/** Opens a room, or finds a quick match, and goes to it. */
export default function PlayPage(): VNode {
  const { url, route } = useLocation();
  const { params, query } = useRoute();
  const { game = '', mode = '' } = params;

  async function enter(signal: AbortSignal): Promise<void> {
    const [client] = await Promise.all([loadGame(game), ensurePlayer(), import('./room.tsx')]);
    const kind = { game, mode, options: optionsFrom(client.game, query) };
    const opening = query.match === 'quick' ? findMatch(kind) : openRoom({ ...kind, level: query.level });
    client.surface.prepare?.();
    const id = await opening;
    if (!signal.aborted) route(roomPath(id), true);
  }

  return (
    <Await of={url} load={enter}>
      {() => <Loading />}
    </Await>
  );
}
