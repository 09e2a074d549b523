import type { Account } from '../../store/players.ts';
import type { Store } from '../../store/store.ts';
import type { Room } from '../room/room.ts';

/** Gives what shows a player, in a room of an event, under the name that they joined it with. */
export async function readEventNames(
  store: Store,
  rooms: Room[],
): Promise<(room: Room, account: Account | undefined) => Account | undefined> {
  const seats = rooms.flatMap(({ opening: { event }, seats }) =>
    event ? seats.players().map((player) => ({ event, player })) : [],
  );
  const found = seats.length > 0 ? await store.read.findParticipantNames(seats) : [];
  const names = new Map(found.map(({ event, player, name }) => [`${event} ${player}`, name]));
  return ({ opening }, account) => {
    const name = names.get(`${opening.event} ${account?.id}`);
    return account && name && !account.banned ? { ...account, name } : account;
  };
}
