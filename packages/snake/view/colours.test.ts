import { expect, test } from 'vitest';
import { coloursOf } from './colours.ts';

test('you have the same colour in every seat, and no two snakes share one', () => {
  const seats = [0, 1, 2, 3];
  expect(new Set(seats.map((seat) => coloursOf(seat, seat))).size).toBe(1);
  for (const ownSeat of [null, ...seats])
    expect(new Set(seats.map((seat) => coloursOf(seat, ownSeat))).size).toBe(4);
});
