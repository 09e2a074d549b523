import { leastDifference } from '@hoofbeat/kit/settings/colour-blindness.fixture.ts';
import { settings } from 'hoofbeat/view';
import { afterEach, expect, test } from 'vitest';
import { coloursOf, loneAppleColour } from './colours.ts';

const SEATS = [0, 1, 2, 3];
const FIELD = 0x282a2c;

afterEach(() => {
  settings.safePalette.value = false;
});

test('you have the same colour in every seat, and no two snakes share one', () => {
  expect(new Set(SEATS.map((seat) => coloursOf(seat, seat))).size).toBe(1);
  for (const ownSeat of [null, ...SEATS])
    expect(new Set(SEATS.map((seat) => coloursOf(seat, ownSeat))).size).toBe(4);
});

test('in the safe palette, each end of a snake stands out from the field and the other snakes, with any colour blindness', () => {
  settings.safePalette.value = true;
  const ends = SEATS.flatMap((seat) => Object.values(coloursOf(seat, 0)).map((colour) => ({ seat, colour })));
  for (const one of ends)
    for (const other of ends.filter(({ seat }) => seat !== one.seat))
      expect
        .soft(leastDifference([one.colour, other.colour, FIELD]), JSON.stringify([one, other]))
        .toBeGreaterThan(15);
  for (const colour of Object.values(coloursOf(0, 0)))
    expect(leastDifference([colour, loneAppleColour(), FIELD])).toBeGreaterThan(15);
});
