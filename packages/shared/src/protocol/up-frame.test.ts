import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, Up } from './frames.ts';
import { readUpFrame } from './up-frame.ts';

const frames = [
  [Up.commit, 1, 250, 'drum'],
  [Up.commit, 2, 70_000, null, [[69_950, 0, 17]]],
  [Up.reach, 500],
  [Up.pause, 500],
  [Up.resume],
  [Up.ping, 1234.5],
  [Up.desync],
  [Up.batch, [Up.commit, 3, 70_100, 'drum'], [Up.reach, 70_400, [[70_300, 0, 2]]]],
];

test('each kind of frame is read as it was sent', () => {
  for (const frame of frames) expect(readUpFrame(encodeFrame(frame))).toEqual(frame);
});

test.for([
  ['an unknown kind', [9]],
  ['a kind as text', ['1', 500]],
  ['a missing time', [Up.reach]],
  ['a missing commit', [Up.commit, 1, 250]],
  ['a negative time', [Up.reach, -1]],
  ['a fractional time', [Up.reach, 0.5]],
  ['a score on the end', [Up.pause, 500, 9000]],
  ['an unknown track', [Up.reach, 500, [[500, 7, 0]]]],
  ['an empty batch', [Up.batch]],
  ['a batch in a batch', [Up.batch, [Up.batch, [Up.resume]]]],
  ['a malformed frame in a batch', [Up.batch, [Up.resume], [Up.reach]]],
  ['too long a batch', [Up.batch, ...Array(61).fill([Up.resume])]],
  ['no array', { 0: Up.resume }],
])('a frame with %s is not read', ([, frame]) => {
  expect(readUpFrame(encode(frame))).toBeUndefined();
});

test('no bytes make the reader throw, give a malformed frame, or spoil the next frame', () => {
  const mutated = fc
    .tuple(fc.constantFrom(...frames.map(encodeFrame)), fc.nat(), fc.nat(255))
    .map(([bytes, at, byte]) => bytes.with(at % bytes.length, byte));
  const shaped = fc
    .tuple(fc.nat(7), fc.array(fc.jsonValue(), { maxLength: 4 }))
    .map(([kind, rest]) => encode([kind, ...rest]));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), mutated, shaped), (bytes) => {
      const frame = readUpFrame(bytes);
      if (frame) expect(Object.values(Up)).toContain(frame[0]);
      if (frame?.[0] === Up.commit) expect(Number.isInteger(frame[2]) && frame[2] >= 0).toBe(true);
      expect(readUpFrame(encodeFrame(frames[0]))).toEqual(frames[0]);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
