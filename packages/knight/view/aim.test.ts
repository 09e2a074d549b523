import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEAPS, type LeapName } from '../rules/leaps.ts';
import { COMPASS, distance, LOWEST_FIRST, SQUARES, STRAIGHTS, shifted } from '../rules/squares.ts';
import { type Choices, HOP_KEYS, squareForKey, stepAim } from './aim.ts';

test('the arrows reach every legal square, in any form and among any blockers', () => {
  const reachesAll = (from: number, legal: number[]): void => {
    const reached = new Set([from]);
    for (const square of reached)
      for (const arrow of STRAIGHTS) reached.add(stepAim(legal, square, arrow) ?? from);
    expect(legal.filter((square) => !reached.has(square))).toEqual([]);
  };
  for (const leap of Object.values(LEAPS))
    for (const from of SQUARES)
      for (let blocked = 0; blocked < 256; blocked++)
        reachesAll(
          from,
          leap.from(from).filter((_, hop) => !((blocked >> hop) & 1)),
        );

  const rays = (from: number, lengths: number[]): number[] =>
    LOWEST_FIRST.filter((square) =>
      COMPASS.some(([right, down], ray) => {
        const steps = distance(from, square);
        return (
          steps > 0 && steps <= (lengths[ray] ?? 0) && shifted(from, [right * steps, down * steps]) === square
        );
      }),
    );
  fc.assert(
    fc.property(
      fc.constantFrom(...SQUARES),
      fc.array(fc.nat(7), { minLength: 4, maxLength: 8 }),
      (from, lengths) => reachesAll(from, rays(from, lengths)),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(Object.keys(LEAPS) as LeapName[])(
  'each letter makes a %s its hop, and none leaves the legal squares',
  (leap) => {
    const { from, offsets } = LEAPS[leap];
    const choices: Choices = { from: 27, form: 'knight', leap, legal: [...from(27)] };
    expect(HOP_KEYS.map((code) => squareForKey(choices, code))).toEqual(
      offsets.map((hop) => shifted(27, hop)),
    );
    expect(squareForKey({ ...choices, legal: [10] }, 'KeyQ')).toBeUndefined();
    expect(squareForKey(choices, 'KeyZ')).toBeUndefined();
  },
);

test('a letter slides a Queen to the end of her ray', () => {
  const choices: Choices = { from: 27, form: 'queen', leap: 'knight', legal: [19, 11, 28, 36, 45] };
  expect(['KeyW', 'KeyD', 'KeyC', 'KeyA', 'KeyR'].map((code) => squareForKey(choices, code))).toEqual([
    11,
    28,
    45,
    undefined,
    undefined,
  ]);
});
