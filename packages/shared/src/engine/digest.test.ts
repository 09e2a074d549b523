import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Down, decodeDownFrame, encodeFrame } from '../protocol/frames.ts';
import { digest } from './digest.ts';

test('data that differs in any one way has another digest', () => {
  const unlike = [
    0,
    1,
    -1,
    0.5,
    2 ** 32,
    '1',
    true,
    false,
    null,
    [],
    [0],
    [[1], 2],
    [[1, 2]],
    [2, 1],
    [1, 2],
    { a: 1 },
  ];
  expect(new Set(unlike.map(digest)).size).toBe(unlike.length);
});

test('a state keeps its digest over the wire', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (sealed) => {
      fc.pre(!JSON.stringify(sealed).includes('__proto__'));
      expect(digest(decodeDownFrame(encodeFrame([Down.welcome, { sealed }]))[1].sealed)).toBe(digest(sealed));
    }),
    { seed: 1 },
  );
});
