import { expect, test } from 'vitest';
import { Removals } from './removals.ts';

const frame = (ids: number[], ...cues: [string, number][]) => ({
  scene: { pieces: ids.map((id) => ({ id })) },
  cues: cues.map(([kind, id]) => ({ kind, piece: { id } })),
});

/** For each frame: whether it undoes what was shown, and the kinds of its cues that may show. */
function check(...frames) {
  const removals = new Removals();
  return frames.map((each) => {
    const { isUndone, cues } = removals.check(each);
    return [isUndone, ...cues.map(({ kind }) => kind)];
  });
}

test('a capture is undone, once, when its pawn is back, and the pawn can be taken again', () => {
  expect(check(frame([], ['capture', 1]), frame([1]), frame([1]), frame([], ['capture', 1]))).toEqual([
    [false, 'capture'],
    [true],
    [false],
    [false, 'capture'],
  ]);
});

test('a capture is undone when its pawn turns out to have escaped', () => {
  expect(check(frame([], ['capture', 1]), frame([], ['escape', 1]))[1]).toEqual([true, 'escape']);
});

test('a capture that was taken back before its frame never shows, and one that was only moved shows once', () => {
  expect(check(frame([1, 2], ['capture', 1], ['hit', 2]))).toEqual([[false, 'hit']]);
  expect(check(frame([], ['capture', 1]), frame([], ['capture', 1]))[1]).toEqual([false]);
});
