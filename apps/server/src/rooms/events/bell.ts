import { NO_SHOW_MS } from '@hoofbeat/shared/protocol/events.ts';
import { isOver } from '../../store/events.ts';
import type { Store } from '../../store/store.ts';
import type { World } from '../../world.ts';
import type { Arcade } from '../arcade.ts';
import type { Room } from '../room/room.ts';

/** Ends this node's rooms whose event has closed, and those of games to which a player has not come. */
export async function endDueRooms({ rooms, eventRooms }: Arcade, store: Store, world: World): Promise<void> {
  const watched = [...eventRooms];
  if (watched.length === 0) return;
  // Taken first, so that an extension which is made during the read cannot come too late.
  const date = world.date();
  const found = await store.read.findEvents([...new Set(watched.map(eventIdOf))]);
  const events = new Map(found.map((event) => [event.id, event]));
  const noShows = new Map<Room, string[]>();
  for (const room of watched.filter((room) => eventRooms.has(room))) {
    // One that a moderator has hidden is not found.
    const event = events.get(eventIdOf(room));
    if (!room.lobby) {
      if (date >= (event?.closesAt ?? -Infinity)) rooms.guard(room.id, () => stop(room));
      continue;
    }
    const missing = event?.kind === 'match' ? findNoShows(room, world.now()) : [];
    if (!event || isOver(event, date) || !room.lobby.isFull) rooms.abandon(room);
    else if (missing.length > 0) noShows.set(room, missing);
  }
  if (noShows.size === 0) return;
  // First, or the next pairing could call them again.
  await store.write.sendToRest([...noShows].map(([{ id }, players]) => ({ room: id, players })));
  for (const room of noShows.keys()) if (room.lobby && eventRooms.has(room)) rooms.abandon(room);
}

const eventIdOf = ({ opening }: Room): string => opening.event ?? '';

/** A try keeps the score that it has reached. A game between people that is stopped has no winner. */
function stop({ hasEnded, referee, opening }: Room): void {
  if (!hasEnded) referee?.cutShort(opening.isTry ? 'timed-out' : 'called-off');
}

const findNoShows = ({ seats, opening }: Room, nowMs: number): string[] =>
  opening.occupants.flatMap(({ player }, seat) =>
    player && !seats.isPresent(seat) && nowMs - seats.heardAtMs(seat) > NO_SHOW_MS ? player : [],
  );
