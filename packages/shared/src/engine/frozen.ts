import type { Game } from './game.ts';

/** A bundle that an earlier release froze, with the fields that this one reads. */
export function fromFrozen({ checked, ...game }: Game & { checked?: true }): Game {
  if (!checked) return game;
  const hasSeveralSeats = Object.values(game.modes).some(({ seats }) => seats.max > 1);
  return { ...game, serverCheck: true, predicted: false, ...(hasSeveralSeats && { stampedOnArrival: true }) };
}
