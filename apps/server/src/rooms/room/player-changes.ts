import type { Account } from '../../store/players.ts';
import type { Room } from './room.ts';

/**
 * Brings a seat up to date with its player, who may have been renamed, merged into another or banned, or else
 * is deleted. False if that leaves nobody whose run it is.
 */
export function updateSeat(room: Room, seat: number, account: Account | undefined): boolean {
  const { seats, lobby, referee } = room;
  if (!account && seats.people().length === 1) return false;
  const hasChanged = seats.update(seat, account);
  if (account && !account.banned) {
    if (hasChanged) room.announce();
    return true;
  }
  const member = room.audience.lastIn(seat);
  lobby?.free(seat);
  referee?.pacer.forfeit(seat);
  if (member && room.audience.has(member)) room.expel(member, account ? 'banned' : 'abandoned');
  else if (hasChanged) room.announce();
  return true;
}
