import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEAPS, type LeapName } from '../rules/leaps.ts';
import { COMPASS, distance, LOWEST_FIRST, SQUARES, STRAIGHTS, shifted } from '../rules/squares.ts';
import { HOPS } from './actions.ts';
import { type Choices, squareFor, squareToward, stepAim } from './aim.ts';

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
    expect(HOPS.map((hop) => squareFor(choices, hop))).toEqual(offsets.map((hop) => shifted(27, hop)));
    expect(squareFor({ ...choices, legal: [10] }, 'hop1')).toBeUndefined();
    expect(squareFor(choices, 'slideDownLeft')).toBeUndefined();
  },
);

test('a letter slides a Queen to the end of her ray', () => {
  const choices: Choices = { from: 27, form: 'queen', leap: 'knight', legal: [19, 11, 28, 36, 45] };
  expect(
    ['slideUp', 'slideRight', 'slideDownRight', 'slideLeft', 'hop4'].map((move) => squareFor(choices, move)),
  ).toEqual([11, 28, 45, undefined, undefined]);
});

const tiltAt = (degrees: number) => ({
  x: Math.cos((degrees * Math.PI) / 180),
  y: Math.sin((degrees * Math.PI) / 180),
});

test.each(Object.keys(LEAPS) as LeapName[])(
  'each hop of a %s has an eighth of the stick’s circle',
  (leap) => {
    const choices: Choices = { from: 27, form: 'knight', leap, legal: [...LEAPS[leap].from(27)] };
    const aims = Array.from({ length: 360 }, (_, degree) => squareToward(choices, tiltAt(degree + 0.5)));
    expect(choices.legal.map((square) => aims.filter((aim) => aim === square).length)).toEqual(
      Array(8).fill(45),
    );
    for (const [x, y] of LEAPS[leap].offsets)
      expect(squareToward(choices, { x, y })).toBe(shifted(27, [x, y]));
  },
);

test('a thumb that trembles on a border keeps its aim, and one that moves on takes the next square', () => {
  const choices: Choices = { from: 27, form: 'knight', leap: 'knight', legal: [...LEAPS.knight.from(27)] };
  const [below, above] = [shifted(27, [2, 1]), shifted(27, [2, -1])];
  expect([5, -5, -8].map((degrees) => squareToward(choices, tiltAt(degrees), below))).toEqual([
    below,
    below,
    above,
  ]);
});

test('a stick that points off the board aims at nothing, and a Queen’s at the end of her ray', () => {
  const corner: Choices = { from: 0, form: 'knight', leap: 'knight', legal: [...LEAPS.knight.from(0)] };
  expect(squareToward(corner, tiltAt(225))).toBeUndefined();
  expect(squareToward(corner, tiltAt(-10))).toBe(shifted(0, [2, 1]));
  const queen: Choices = { from: 27, form: 'queen', leap: 'knight', legal: [19, 11, 28, 36, 45] };
  expect([265, 50, 5].map((degrees) => squareToward(queen, tiltAt(degrees), 19))).toEqual([11, 45, 28]);
});
