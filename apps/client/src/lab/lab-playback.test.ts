import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { expect, test } from 'vitest';
import { createLabPlayback, type LabPlayback, type Playable } from './lab-playback.ts';

/** A take whose scene is its name, with one cue at 100 ms and one at its trigger. */
function exhibit(name = 'first'): Playable {
  return {
    triggerMs: 500,
    lengthMs: 1000,
    start() {
      const due = [100, 500].map((atMs) => ({ kind: 'tick', atMs }));
      const playTo = (timeMs: number) => {
        const cues = due.splice(0, due.filter(({ atMs }) => atMs <= timeMs).length);
        return { scene: name, timeMs, cues };
      };
      return { header: {} as Header, playTo };
    },
  };
}

const run = (playback: LabPlayback, frames: number, realMs = 100) =>
  Array.from({ length: frames }, () => playback.next(realMs));
const cueTimes = (frames: ReturnType<typeof run>) =>
  frames.flatMap(({ cues }) => cues.map(({ atMs }) => atMs));

test('a loop starts each take afresh, with a jump', () => {
  const frames = run(createLabPlayback({}, exhibit()), 21);
  expect(cueTimes(frames)).toEqual([100, 500, 100, 500]);
  expect(frames.filter(({ jumped }) => jumped)).toMatchObject([{ timeMs: 0, elapsedMs: 0 }]);
});

test('without looping it pauses at the end, and Play starts it again', () => {
  const playback = createLabPlayback({}, exhibit());
  playback.looping.value = false;
  expect(run(playback, 30).at(-1)).toMatchObject({ timeMs: 1000, elapsedMs: 0 });
  expect(playback.paused.value).toBe(true);
  playback.togglePause();
  expect(cueTimes(run(playback, 30))).toEqual([100, 500]);
});

test('firing skips in silence to the trigger, which then plays once', () => {
  const playback = createLabPlayback({}, exhibit());
  playback.fire();
  const frames = run(playback, 3);
  expect(frames.map(({ timeMs }) => timeMs)).toEqual([499, 599, 699]);
  expect(cueTimes(frames)).toEqual([500]);
});

test('firing plays a scene that had run out', () => {
  const playback = createLabPlayback({}, exhibit());
  playback.looping.value = false;
  run(playback, 30);
  playback.fire();
  expect(cueTimes(run(playback, 3))).toEqual([500]);
});

test("speed bends the game's clock and the effects' alike", () => {
  const playback = createLabPlayback({}, exhibit());
  playback.speed.value = 0.25;
  expect(run(playback, 4).at(-1)).toMatchObject({ timeMs: 100, elapsedMs: 25 });
});

test('a step pauses, and moves exactly that far whatever the frame rate', () => {
  for (const realMs of [7, 33]) {
    const playback = createLabPlayback({}, exhibit());
    playback.step(100);
    const frames = run(playback, 20, realMs);
    expect(frames.at(-1)).toMatchObject({ timeMs: 100, elapsedMs: 0 });
    expect(Math.max(...frames.map(({ elapsedMs }) => elapsedMs))).toBeCloseTo(1000 / 60);
  }
});

test('another exhibit starts from its beginning', () => {
  const playback = createLabPlayback({}, exhibit());
  run(playback, 7);
  playback.load(exhibit('second'));
  expect(playback.next(100)).toMatchObject({ scene: 'second', timeMs: 0, jumped: true, cues: [] });
});
