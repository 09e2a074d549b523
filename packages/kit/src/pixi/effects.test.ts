import { expect, test } from 'vitest';
import { Effects } from './effects.ts';

const create = (calm = false) => new Effects({ left: 0, top: 0, right: 100, bottom: 100 }, () => calm);

/** The real time that 100 ms of the effects' clock takes. */
function timeTaken(fx: Effects<string>): number {
  let [realMs, isDone] = [0, false];
  fx.after(100, () => {
    isDone = true;
  });
  for (; !isDone; realMs++) fx.advance(1);
  return realMs;
}

test('a hit-stop holds the clock, and slow motion stretches it', () => {
  const fx = create();
  fx.camera.hitStop(40);
  expect(timeTaken(fx)).toBe(140);
  fx.camera.slowMotion(0.25, 200);
  expect(timeTaken(fx)).toBe(250);
});

test('hit-stops in quick succession do not add up', () => {
  const fx = create();
  fx.camera.hitStop(40);
  fx.advance(50);
  fx.camera.hitStop(40);
  expect(timeTaken(fx)).toBe(100);
});

test.each([false, true])('reduced motion (%s) decides on shake, flash, zoom and bent time', (calm) => {
  const fx = create(calm);
  const { camera } = fx;
  camera.shake(5);
  camera.flash(0xff0000, 1);
  camera.zoomOn({ x: 0, y: 0 }, 2, 500);
  camera.slowMotion(0.5, 500);
  camera.hitStop(50);
  const moved = [timeTaken(fx) > 100, camera.offset.x !== 0, camera.glare.alpha > 0, camera.zoom.value > 1];
  expect(moved).toEqual(Array(4).fill(!calm));
});

test('tasks run in order of time, also those that one long frame begins and ends', () => {
  const fx = create();
  const order: string[] = [];
  fx.after(30, () => order.push('third'));
  fx.after(10, () => {
    order.push('first');
    fx.after(10, () => order.push('second'));
  });
  fx.after(30, () => order.push('fourth'));
  fx.advance(30);
  expect(order).toEqual(['first', 'second', 'third', 'fourth']);
});

test('a reset leaves no debris, no task and no shake', () => {
  const fx = create();
  fx.shatter({ x: 50, y: 50 }, { count: 6 });
  fx.camera.shake(5);
  fx.after(10, () => fx.shatter({ x: 50, y: 50 }, { count: 6 }));
  expect(fx.shards.count).toBe(6);
  fx.reset();
  fx.advance(20);
  expect([fx.shards.count, Math.abs(fx.camera.offset.x)]).toEqual([0, 0]);
});
