import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { loadGame } from '../games/registry.ts';
import { approachRoom, openRoom } from '../play/open-room.ts';
import { Room } from '../play/room.ts';
import { RoomBoard, type Visit } from '../play/room-board.tsx';
import { startScoring } from '../play/scoring.ts';
import { Await } from '../site/states.tsx';
import { roomPath } from '../site/urls.ts';

export default function RoomPage(): VNode {
  const { id = '' } = useRoute().params;
  const { route } = useLocation();
  /** The key that asked for the next run, which is also pressed in it. */
  const carried = useRef<{ id: string; key?: string }>(undefined);

  async function visit(signal: AbortSignal): Promise<Visit> {
    const client = await loadGame(await approachRoom(id));
    signal.throwIfAborted();
    const room = new Room(id, client.game, signal);
    const source = await room.join();
    const { game, mode, options } = source.header;
    const isScored = source.seat !== null && findMode(client.game, mode)?.ranking === 'score';
    const level = room.joined.status.seats.find(({ bot }) => bot)?.bot ?? undefined;
    return {
      client,
      room,
      source,
      level,
      scoring: isScored ? startScoring(room, source) : undefined,
      firstKey: carried.current?.id === id ? carried.current.key : undefined,
      async playAgain(key) {
        room.connection.resign();
        carried.current = { id: await openRoom({ game, mode, options, level }), key };
        if (!signal.aborted) route(roomPath(carried.current.id), true);
      },
    };
  }

  return (
    <Await of={id} load={visit}>
      {(loaded) => <RoomBoard key={loaded.source.header.id} {...loaded} />}
    </Await>
  );
}
