import { expect, test } from 'vitest';
import { cosine, sine } from './sine.ts';

test('sine and cosine agree with the built-in ones to 10 places', () => {
  for (let turns = -3; turns < 3; turns += 0.0007) {
    expect(sine(turns)).toBeCloseTo(Math.sin(2 * Math.PI * turns), 10);
    expect(cosine(turns)).toBeCloseTo(Math.cos(2 * Math.PI * turns), 10);
  }
});
