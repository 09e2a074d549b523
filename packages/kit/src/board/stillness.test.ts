import { expect, test } from 'vitest';
import { watchStillness } from './stillness.ts';

const PAUSED = { stop: 'paused', scene: { score: 1 }, timeMs: 900, elapsedMs: 0, cues: [], jumped: false };
const ENDED = { ...PAUSED, stop: 'ended', elapsedMs: 100 };

/** How many frames are drawn before the first still one, of at most 200. */
const drawnOf = (isStill, frame) => Array.from({ length: 200 }).findIndex(() => isStill(frame));

test('a pause is drawn once, and a run that has not stopped for ever', () => {
  expect(drawnOf(watchStillness(Number), PAUSED)).toBe(1);
  expect(drawnOf(watchStillness(Number), { ...PAUSED, stop: undefined })).toBe(-1);
});

test.each([
  ['a spectator catches up', { timeMs: 916 }],
  ['the scene is corrected', { scene: { score: 0 } }],
  ['a cue comes', { cues: [{ kind: 'eat' }] }],
  ['a replay seeks', { jumped: true }],
  ['a replay steps', { elapsedMs: 16 }],
])('a paused board is drawn again when %s', (_, change) => {
  const isStill = watchStillness(Number);
  drawnOf(isStill, PAUSED);
  expect(isStill({ ...PAUSED, ...change })).toBe(false);
});

test("an end is drawn for the view's last show and two seconds more, by the effects' clock", () => {
  const drawn = (elapsedMs: number) =>
    drawnOf(
      watchStillness(({ score }) => score * 3000),
      { ...ENDED, elapsedMs },
    );
  expect([drawn(100), drawn(50)]).toEqual([51, 101]);
});

test('an end stays still on frames that take no time, and is shown anew if it changes', () => {
  const isStill = watchStillness(() => 0);
  const drawn = drawnOf(isStill, ENDED);
  expect(isStill({ ...ENDED, elapsedMs: 0 })).toBe(true);
  expect(drawnOf(isStill, { ...ENDED, scene: { score: 2 } })).toBe(drawn);
});
