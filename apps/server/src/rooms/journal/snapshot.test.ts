import { expect, test } from 'vitest';
import { readSnapshot, writeSnapshot } from './snapshot.ts';

test.for([0.1 + 0.2, 'ü\ud83d', null, Infinity, -Infinity, -0, Number.NaN, undefined])(
  'a snapshot gives back %s as it was',
  (value) => {
    const snapshot = { state: { timeMs: 5, pieces: [{ value }, [value]] }, entryCount: 1, commitCounts: [1] };
    // As a driver gives it: a view into a larger buffer.
    const stored = Uint8Array.of(0, ...writeSnapshot(snapshot)).subarray(1);
    expect(readSnapshot(stored)).toStrictEqual(snapshot);
  },
);
