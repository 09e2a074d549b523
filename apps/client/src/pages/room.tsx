import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { loadGame } from '../games/registry.ts';
import { lobbyActions } from '../lobby/actions.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { hasSeveralPeople } from '../play/aftermath.ts';
import { approachRoom, openRematch, openRoom } from '../play/open-room.ts';
import { Room } from '../play/room.ts';
import { RoomBoard, type Visit } from '../play/room-board.tsx';
import { startScoring } from '../play/scoring.ts';
import { Problem } from '../site/problem.ts';
import { Await } from '../site/states.tsx';
import { roomPath } from '../site/urls.ts';

export default function RoomPage(): VNode {
  const { id = '' } = useRoute().params;
  const { route, query } = useLocation();
  /** The key that asked for the next run, which is also pressed in it. */
  const carried = useRef<{ id: string; key?: string }>(undefined);

  async function visit(signal: AbortSignal): Promise<Visit> {
    const { game, version } = await approachRoom(id);
    const client = await loadGame(game, version);
    signal.throwIfAborted();
    const room = new Room(id, client.game, signal);
    const source = await room.join();
    signal.addEventListener('abort', () => stopSearching(room));
    const { mode, options } = source.header;
    // A page from before a deploy has opened a room with rules that it does not have.
    if (source.header.version !== client.game.rules.version) throw new Problem('bad-frame');
    if (query.race)
      source.ghost = await (await import('../replay/ghost.tsx')).loadGhost(query.race, source.header);
    const isScored = source.seat !== null && findMode(client.game, mode)?.ranking === 'score';
    return {
      client,
      room,
      source,
      scoring: isScored ? startScoring(room, source) : undefined,
      firstKey: carried.current?.id === id ? carried.current.key : undefined,
      async playAgain(key) {
        room.connection.resign();
        if (hasSeveralPeople(room.joined.status)) await room.saved();
        const next =
          source.header.seats === 1 ? openRoom({ game, mode, options }) : openRematch(source.header);
        carried.current = { id: await next, key };
        if (!signal.aborted) route(roomPath(carried.current.id) + location.search, true);
      },
    };
  }

  return (
    <Await of={id} load={visit}>
      {(loaded) => <Stay key={loaded.source.header.id} {...loaded} />}
    </Await>
  );
}

function Stay(visit: Visit): VNode {
  const { client, room } = visit;
  const lobby = room.status.value?.lobby;
  return lobby ? <Lobby client={client} room={room} lobby={lobby} /> : <RoomBoard {...visit} />;
}

/** If this fails, the server frees the seat after a few seconds. An invited room keeps it for a return. */
function stopSearching({ joined: { header, status } }: Room): void {
  if (status.lobby?.meeting === 'quick')
    lobbyActions(header.id)
      .leave()
      .catch(() => {});
}
