import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEWCOMER, pointsOf, skillsAfter } from './rating.ts';

test('among equals a better place gives more points, and a shared place the same', () => {
  const property = fc.property(fc.array(fc.nat(3), { minLength: 2, maxLength: 4 }), (scores) => {
    const placesBy = (values: number[]) =>
      values.map((own) => 1 + values.filter((other) => other > own).length);
    const places = placesBy(scores);
    const skills = skillsAfter(
      places.map(() => NEWCOMER),
      places,
    );
    expect(placesBy(skills.map(pointsOf))).toEqual(places);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
