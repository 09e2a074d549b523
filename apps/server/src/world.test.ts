import { expect, test } from 'vitest';
import { DAY_MS, isoOf } from './world.ts';

test('a date is written as `toISOString` writes it', () => {
  const spread = Array.from({ length: 2000 }, (_, index) => index * 2_345_678_917);
  const dates = [...spread, DAY_MS - 1, Date.UTC(2028, 1, 29), Date.UTC(9999, 11, 31, 23, 59, 59, 999)];
  expect(dates.map(isoOf)).toEqual(dates.map((date) => new Date(date).toISOString()));
});
