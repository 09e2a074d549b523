import { expect, test } from 'vitest';
import type { Frame } from '../board/source.ts';
import { createCueQueue } from './cue-queue.ts';

type Cue = { atMs: number; showMs?: number };
const landing: Cue = { atMs: 100, showMs: 260 };

function frame(timeMs: number, elapsedMs: number, cues: Cue[] = [], jumped = false): Frame<null, Cue> {
  return { scene: null, timeMs, elapsedMs, cues, jumped };
}

test('a cue sounds once, when it shows', () => {
  const frames = [frame(110, 16, [landing, { atMs: 105 }]), frame(250, 140), frame(266, 16), frame(282, 16)];
  expect(frames.map(createCueQueue())).toEqual([[{ atMs: 105 }], [], [landing], []]);
});

test("a cue still sounds when the game's clock has stopped before it", () => {
  expect([frame(100, 16, [landing]), frame(100, 160)].map(createCueQueue())).toEqual([[], [landing]]);
});

test('a seek drops what was held', () => {
  const frames = [frame(100, 16, [landing]), frame(0, 16, [], true), frame(500, 500)];
  expect(frames.flatMap(createCueQueue())).toEqual([]);
});
