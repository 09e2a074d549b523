import { createFeed } from '@hoofbeat/kit/board/feed.ts';
import type { Source } from 'hoofbeat/view';
import { expect, test } from 'vitest';
import type { KnightFeed } from '../view.ts';
import { deferredFeed } from './deferred-feed.ts';

/** How many cues a listener hears after each frame. A frame is its number of cues, or a seek. */
function heard(...frames: (number | 'seek')[]): (number | undefined)[] {
  let next: number | 'seek' = 0;
  const source = {
    next: () => ({ cues: Array(next === 'seek' ? 0 : next).fill({}), jumped: next === 'seek' }),
  };
  const feed = createFeed(source as unknown as Source);
  const counts: number[] = [];
  deferredFeed(feed as unknown as KnightFeed).onFrame(({ cues }) => counts.push(cues.length));
  return frames.map((frame) => {
    next = frame;
    feed.pull(16);
    return counts.pop();
  });
}

test('a busy frame is told with the next, never later, and a seek drops its cues', () => {
  expect(heard(1, 9, 0)).toEqual([1, undefined, 9]);
  expect(heard(9, 8, 7, 0)).toEqual([undefined, 17, undefined, 7]);
  expect(heard(9, 'seek', 0)).toEqual([undefined, 0, 0]);
});
