import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { expect, test } from 'vitest';
import { createProjector, type Projector, type Reel } from './projector.ts';

/** A take whose scene is its name, with one cue at 100 ms and one at its trigger. */
function reel(name = 'first'): Reel {
  return {
    triggerMs: 500,
    lengthMs: 1000,
    stage() {
      const due = [100, 500].map((atMs) => ({ kind: 'tick', atMs }));
      const playTo = (timeMs: number) => {
        const cues = due.splice(0, due.filter(({ atMs }) => atMs <= timeMs).length);
        return { scene: name, timeMs, cues };
      };
      return { header: {} as Header, playTo };
    },
  };
}

const run = (projector: Projector, frames: number, realMs = 100) =>
  Array.from({ length: frames }, () => projector.next(realMs));
const cueTimes = (frames: ReturnType<typeof run>) =>
  frames.flatMap(({ cues }) => cues.map(({ atMs }) => atMs));

test('a loop starts each take afresh, with a jump', () => {
  const frames = run(createProjector(reel()), 21);
  expect(cueTimes(frames)).toEqual([100, 500, 100, 500]);
  expect(frames.filter(({ jumped }) => jumped)).toMatchObject([{ timeMs: 0, elapsedMs: 0 }]);
});

test('without looping it pauses at the end, and Play starts it again', () => {
  const projector = createProjector(reel());
  projector.looping.value = false;
  expect(run(projector, 30).at(-1)).toMatchObject({ timeMs: 1000, elapsedMs: 0 });
  expect(projector.paused.value).toBe(true);
  projector.togglePause();
  expect(cueTimes(run(projector, 30))).toEqual([100, 500]);
});

test('firing skips in silence to the trigger, which then plays once', () => {
  const projector = createProjector(reel());
  projector.fire();
  const frames = run(projector, 3);
  expect(frames.map(({ timeMs }) => timeMs)).toEqual([499, 599, 699]);
  expect(cueTimes(frames)).toEqual([500]);
});

test('firing plays a scene that had run out', () => {
  const projector = createProjector(reel());
  projector.looping.value = false;
  run(projector, 30);
  projector.fire();
  expect(cueTimes(run(projector, 3))).toEqual([500]);
});

test("speed bends the game's clock and the effects' alike", () => {
  const projector = createProjector(reel());
  projector.speed.value = 0.25;
  expect(run(projector, 4).at(-1)).toMatchObject({ timeMs: 100, elapsedMs: 25 });
});

test('a step pauses, and moves exactly that far whatever the frame rate', () => {
  for (const realMs of [7, 33]) {
    const projector = createProjector(reel());
    projector.step(100);
    const frames = run(projector, 20, realMs);
    expect(frames.at(-1)).toMatchObject({ timeMs: 100, elapsedMs: 0 });
    expect(Math.max(...frames.map(({ elapsedMs }) => elapsedMs))).toBeCloseTo(1000 / 60);
  }
});

test('another reel starts from its beginning', () => {
  const projector = createProjector(reel());
  run(projector, 7);
  projector.load(reel('second'));
  expect(projector.next(100)).toMatchObject({ scene: 'second', timeMs: 0, jumped: true, cues: [] });
});
