import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, MAX_FRAME_BYTES, Up } from '../protocol/frames.ts';
import { readUpFrame } from '../protocol/up-frame.ts';
import { Batcher } from './batcher.ts';

test('frames of any size and number arrive in their order, in frames that the server reads', () => {
  const lengths = fc.array(fc.oneof(fc.constant(0), fc.nat(MAX_FRAME_BYTES - 10)), { maxLength: 20 });
  fc.assert(
    fc.property(lengths, fc.nat(200), (lengths, small) => {
      const sent = [];
      const batcher = new Batcher({ send: (frame) => sent.push(encodeFrame(frame)) });
      const frames = [...Array(small).fill(0), ...lengths].map((length) => [
        Up.commit,
        1,
        2,
        'x'.repeat(length),
      ]);
      for (const frame of frames) batcher.hold(frame);
      batcher.send([Up.resume]);
      expect(sent.filter((bytes) => bytes.length > MAX_FRAME_BYTES)).toEqual([]);
      const read = sent
        .map(readUpFrame)
        .flatMap((frame) => (frame[0] === Up.batch ? frame.slice(1) : [frame]));
      expect(read).toEqual([...frames, [Up.resume]]);
    }),
    { seed: 1 },
  );
});
