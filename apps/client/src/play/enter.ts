import type { Source } from '@hoofbeat/kit/board/source.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { fetchPlayer } from '../site/player.ts';
import { Room } from './room.ts';

/** Dialling takes a free seat, which may start the clock. So one who has no seat yet only looks on at first. */
export async function enter(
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
