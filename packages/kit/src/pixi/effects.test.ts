import { expect, onTestFinished, test } from 'vitest';
import { settings } from '../settings/settings.ts';
import { Effects } from './effects.ts';
import { stampsOf } from './painter.fixture.ts';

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

const AT = { x: 50, y: 50 };

test('debris thins out as it crowds, and comes back in full once the picture has cleared', () => {
  const fx = create();
  const thrown = (): number => {
    const before = fx.shards.count;
    fx.shatter(AT, { count: 20 });
    return fx.shards.count - before;
  };
  const counts = Array.from({ length: 30 }, thrown);
  expect(counts.slice(0, 5)).toEqual(Array(5).fill(20));
  expect(counts.at(-1)).toBe(2);
  fx.advance(2000);
  expect(thrown()).toBe(20);
});

test.each([0, 0.5, 1])('an effect strength of %d scales the debris', (strength) => {
  settings.effectStrength.value = strength;
  onTestFinished(() => {
    settings.effectStrength.value = 1;
  });
  const fx = create();
  fx.shatter(AT, { count: 20 });
  expect(fx.shards.count).toBe(20 * strength);
});

test('actors that do the same at once are one, and one with a key replaces the last', () => {
  const fx = create();
  for (const size of [10, 10, 12]) fx.play({ sprite: 'ring', ...AT, size }, { ms: 500, alpha: 0 });
  for (const label of ['1', '3']) fx.play({ label, key: 'damage', ...AT }, { ms: 500 });
  expect(stampsOf((painter) => fx.draw(painter)).map(({ name }) => name)).toEqual(['ring', 'ring', '3']);
});

test('a large actor is fainter in a crowd, and a small one is not', () => {
  const fx = create();
  fx.shatter(AT, { count: 300 });
  for (const size of [20, 80]) fx.play({ sprite: 'ring', ...AT, size }, { ms: 500 });
  const [small, large] = stampsOf((painter) => fx.draw(painter));
  expect(small?.alpha).toBe(1);
  expect(large?.alpha).toBeLessThan(0.5);
});
