import type { Source } from '@hoofbeat/kit/board/source.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { scoredModes } from '../games/modes.ts';
import { loadGame } from '../games/registry.ts';
import { lobbyActions } from '../lobby/actions.ts';
import type { Lobby } from '../lobby/lobby.tsx';
import { openNextRun, prepareNextRun } from '../play/next-run.ts';
import { approachRoom } from '../play/open-room.ts';
import { Room } from '../play/room.ts';
import { RoomBoard, type Visit } from '../play/room-board.tsx';
import { fetchBest } from '../play/scoring.ts';
import { isAnswering, onCall } from '../site/on-call.ts';
import { fetchPlayer, hasDroppedCookie } from '../site/player.ts';
import { codeOf, Problem } from '../site/problem.ts';
import { fetchProgress } from '../site/progress.ts';
import { Await, Failure } from '../site/states.tsx';
import { roomPath, sitePath, withQuery } from '../site/urls.ts';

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
    const { game, version, mayOfferSeat } = await approachRoom(id).catch((error) => {
      // A game that a player did not come to is dropped, and its event has the next.
      if (query.event && codeOf(error) === 'unknown-room')
        route(sitePath(`events/${encodeURIComponent(query.event)}`), true);
      throw error;
    });
    if (mayOfferSeat) loadLobby().catch(ignore);
    const client = await loadGame(game, version);
    const looksFirst = mayOfferSeat && accepted.id !== id;
    const { room, source } = await enter(id, client.game, signal, looksFirst);
    signal.addEventListener('abort', () => stopSearching(room));
    isAnswering.value = false;
    // A game with several seats cannot be paused for a call.
    if (source.seat !== null && source.header.seats > 1 && !room.joined.status.result)
      onCall.value = undefined;
    // A page from before a deploy has opened a room with rules that it does not have.
    if (source.header.version !== client.game.rules.version) throw new Problem('bad-frame');
    if (version === undefined) hasDroppedCookie().then(setCookieDropped, ignore);
    void prepareNextRun(client.game, room, signal);
    const handedOn = carried.current?.id === id ? carried.current : undefined;
    // If this fails, the lobby is still there with its button.
    if (handedOn?.startsOnArrival && room.joined.status.lobby) await lobbyActions(id).start().catch(ignore);
    const event = room.joined.status.event ?? query.event;
    if (!event && source.seat !== null && scoredModes(client.game).includes(source.header.mode))
      fetchBest(room.joined).then((best) => Object.assign(source, { best }), ignore);
    const mayMeetGoals = client.game.goals && source.seat !== null && !room.joined.status.result;
    const contests = await contestsOf(client, room, source, query);
    return {
      key,
      contests,
      event: event
        ? await (await import('../events/in-room.tsx')).loadEventParts(event, room, source, signal)
        : undefined,
      client,
      room,
      source,
      Lobby: room.joined.status.lobby ? await loadLobby() : undefined,
      race: query.race ? await loadRace(query.race, room, source) : undefined,
      progressBefore: mayMeetGoals ? fetchProgress(game).catch(() => undefined) : undefined,
      firstKey: handedOn?.firstKey,
      async playAgain(firstKey) {
        const again = Object.assign({}, ...(contests?.parts.map((part) => part.again) ?? []));
        carried.current = { ...(await openNextRun(client.game, room, again)), firstKey };
        if (!signal.aborted) route(withQuery(roomPath(carried.current.id), { ...query, ...again }), true);
      },
    };
  }

  if (isCookieDropped) return <Failure error={new Problem('no-player')} />;
  return (
    <Await of={key} load={visit}>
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

/** Dialling takes a free seat, which may start the clock. So one who has no seat yet only looks on at first. */
async function enter(
  id: string,
  game: Game,
  signal: AbortSignal,
  looksFirst = false,
): Promise<{ room: Room; source: Source }> {
  signal.throwIfAborted();
  const room = new Room(id, game, signal, { onlyWatches: looksFirst });
  const [source, me] = await Promise.all([room.join(), looksFirst ? fetchPlayer() : null]);
  if (!me || !room.joined.status.seats.some(({ player }) => player === me.id)) return { room, source };
  room.connection.close();
  return enter(id, game, signal);
}

/** Only a daily or a challenge has any. The run goes on without them, if they cannot be had. */
async function contestsOf(
  client: GameClient,
  room: Room,
  source: Source,
  query: Record<string, string>,
): Promise<Visit['contests']> {
  const { day, draws } = source.header;
  if (source.seat === null || (day === null && !draws) || room.joined.status.event) return undefined;
  return import('../contest/load.ts')
    .then(({ loadContests }) => loadContests({ client, room, source }, query))
    .catch(() => undefined);
}

/** The run goes on without its ghost, if that cannot be had. */
async function loadRace(runId: string, room: Room, source: Source): Promise<Visit['race']> {
  try {
    const { loadGhost } = await import('../replay/ghost.tsx');
    const ghost = await loadGhost(runId, source.header, () => room.connection.phase === 'ended');
    source.ghost = ghost;
    return ghost;
  } catch (error) {
    return { error: error as Error };
  }
}

/** If this fails, the server frees the seat after a few seconds. An invited room keeps it for a return, and so does one who is on call. */
function stopSearching({ joined: { header, seat, status } }: Room): void {
  if (seat !== null && status.lobby?.meeting === 'quick' && !onCall.value)
    lobbyActions(header.id).leave().catch(ignore);
}

function ignore(): void {}
