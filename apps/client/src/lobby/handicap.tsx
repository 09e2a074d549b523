import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode } from '@hoofbeat/shared/engine/game.ts';
import { handicapOf } from '@hoofbeat/shared/engine/handicap.ts';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { textOf } from '../games/names.ts';
import type { Room } from '../play/room.ts';
import { occupantName } from '../play/roster.tsx';
import type { Act } from './actions.ts';

/** Each seat's handicap, a free one's too. With `act` they can be chosen, and otherwise only those given are shown. */
export function Handicaps({
  client,
  room,
  act,
}: {
  client: GameClient;
  room: Room;
  act?: Act;
}): VNode | null {
  const { header, seat: ownSeat, status } = room.joined;
  const { game } = header;
  const values = findMode(client.game, header.mode)?.handicaps;
  const seats = Array.from({ length: header.seats }, (_, seat) => seat).filter(
    (seat) => act || handicapOf(header, seat) !== undefined,
  );
  if (!values || seats.length === 0) return null;
  const textFor = (value: string): string => textOf(game, `handicap.values.${value}`) || plainName(value);
  const nameOf = (seat: number): string => {
    const occupant = status.seats[seat];
    if (seat === (ownSeat ?? status.seats.length)) return t('seat.you');
    return occupant ? occupantName(game, occupant, seat) : t('lobby.guest');
  };
  return (
    <fieldset class="lobby-handicaps">
      <legend>{textOf(game, 'handicap.name') || t('lobby.handicap')}</legend>
      {seats.map((seat) => {
        const value = handicapOf(header, seat) ?? values[0];
        return act ? (
          <label key={seat}>
            <bdi>{nameOf(seat)}</bdi>
            <select
              value={value}
              onChange={({ currentTarget }) =>
                act(({ setHandicap }) => setHandicap(seat, currentTarget.value))
              }
            >
              {values.map((choice) => (
                <option key={choice} value={choice}>
                  {textFor(choice)}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <p key={seat}>
            <bdi>{nameOf(seat)}</bdi> <b>{textFor(value)}</b>
          </p>
        );
      })}
    </fieldset>
  );
}
