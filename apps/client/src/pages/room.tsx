import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { loadGame } from '../games/registry.ts';
import { lobbyActions } from '../lobby/actions.ts';
import type { Lobby } from '../lobby/lobby.tsx';
import { endSearches } from '../lobby/searches.ts';
import { enter } from '../play/enter.ts';
import { openNextRun, prepareNextRun } from '../play/next-run.ts';
import { approachRoom } from '../play/open-room.ts';
import { RoomBoard, type Visit } from '../play/room-board.tsx';
import { hasDroppedCookie } from '../site/player.ts';
import { codeOf, Problem } from '../site/problem.ts';
import { Await, Failure } from '../site/states.tsx';
import { roomPath, sitePath, withQuery } from '../site/urls.ts';
import { loadExtras } from './room-extras.ts';

/** Only a room that has not started needs it, so a lone player never fetches it. */
type LobbyPart = { Lobby?: typeof Lobby };
const loadLobby = async (): Promise<typeof Lobby> => (await import('../lobby/lobby.tsx')).Lobby;

export default function RoomPage(): VNode {
  const { id = '' } = useRoute().params;
  const { route, query } = useLocation();
  /** What the last run hands on. The key that asked for the next run is also pressed in it. */
  const carried = useRef<{ id: string; firstKey?: string; startsOnArrival?: boolean }>(undefined);
  /** The room whose invitation the visitor has accepted, and how often. Someone else may have been quicker. */
  const [accepted, setAccepted] = useState({ id: '', times: 0 });

  const [isCookieDropped, setCookieDropped] = useState(false);

  const key = `${id} ${accepted.times}`;

  async function visit(signal: AbortSignal): Promise<Visit & LobbyPart & { key: string }> {
    const { game, version, mayOfferSeat } = await approachRoom(id);
    if (mayOfferSeat) loadLobby().catch(ignore);
    const client = await loadGame(game, version);
    const looksFirst = mayOfferSeat && accepted.id !== id;
    const { room, source } = await enter(id, client.game, signal, looksFirst);
    endSearches(room, signal);
    // A page from before a deploy has opened a room with rules that it does not have.
    if (source.header.version !== client.game.rules.version) throw new Problem('bad-frame');
    if (version === undefined) hasDroppedCookie().then(setCookieDropped, ignore);
    void prepareNextRun(client.game, room, signal);
    const handedOn = carried.current?.id === id ? carried.current : undefined;
    // If this fails, the lobby is still there with its button.
    if (handedOn?.startsOnArrival && room.joined.status.lobby) await lobbyActions(id).start().catch(ignore);
    const extras = await loadExtras({ client, room, source }, query, signal);
    return {
      key,
      client,
      room,
      source,
      ...extras,
      Lobby: room.joined.status.lobby ? await loadLobby() : undefined,
      firstKey: handedOn?.firstKey,
      async playAgain(firstKey) {
        const again = Object.assign({}, ...(extras.contests?.parts.map((part) => part.again) ?? []));
        carried.current = { ...(await openNextRun(client.game, room, again)), firstKey };
        if (!signal.aborted) route(withQuery(roomPath(carried.current.id), { ...query, ...again }), true);
      },
    };
  }

  /** A game that a player is late for is dropped, at any step of their way in, and its event has the next. */
  const visitOrReturn = (signal: AbortSignal): ReturnType<typeof visit> =>
    visit(signal).catch((error) => {
      if (query.event && !signal.aborted && ['unknown-room', 'abandoned'].includes(codeOf(error)))
        route(sitePath(`events/${encodeURIComponent(query.event)}`), true);
      throw error;
    });

  if (isCookieDropped) return <Failure error={new Problem('no-player')} />;
  return (
    <Await of={key} load={visitOrReturn}>
      {({ key, ...loaded }) => (
        <Stay key={key} {...loaded} onSit={() => setAccepted({ id, times: accepted.times + 1 })} />
      )}
    </Await>
  );
}

function Stay({ Lobby, onSit, ...visit }: Visit & LobbyPart & { onSit(): void }): VNode {
  const { client, room } = visit;
  // Every part of the room's page follows these.
  const lobby = useValue(room.status)?.lobby;
  useValue(room.online);
  useValue(room.failure);
  useValue(room.blockedBy);
  return lobby && Lobby ? (
    <Lobby client={client} room={room} lobby={lobby} onSit={onSit} />
  ) : (
    <RoomBoard {...visit} />
  );
}

function ignore(): void {}
