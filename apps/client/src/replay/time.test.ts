import { expect, test } from 'vitest';
import { parseMoment } from './time.ts';

test.for(['83.5', ' 83,5s ', '1:23.5', '1M23.5S', '0:83.5'])('"%s" is 83.5 seconds', (text) => {
  expect(parseMoment(text)).toBe(83_500);
});

test.for(['', 's', 'soon', '-3', '1e9', '1:2:3'])('"%s" is no moment', (text) => {
  expect(parseMoment(text)).toBeUndefined();
});
