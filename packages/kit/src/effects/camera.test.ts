import { afterEach, expect, test } from 'vitest';
import { settings } from '../settings/settings.ts';
import { Camera, MAX_SHAKE } from './camera.ts';

afterEach(() => {
  settings.shake.value = settings.effectStrength.value = 1;
});

function shaken(...distances: number[]): { x: number; roll: number; growth: number } {
  const camera = new Camera(() => false);
  for (const distance of distances) camera.shake(distance);
  camera.advance(10);
  return { x: camera.offset.x, roll: camera.roll, growth: camera.swell - 1 };
}

test('a shake moves, rolls and zooms, and two add up', () => {
  const { x, roll, growth } = shaken(2);
  expect(Math.min(Math.abs(x), Math.abs(roll), growth)).toBeGreaterThan(0);
  expect(shaken(2, 2)).toEqual({ x: 2 * x, roll: 2 * roll, growth: expect.closeTo(2 * growth, 9) });
});

test('shakes stop adding up at the cap', () => {
  expect(shaken(...Array(50).fill(2))).toEqual(shaken(MAX_SHAKE));
});

test('the settings scale shakes and flashes', () => {
  const half = shaken(2);
  settings.shake.value = 0.5;
  expect(shaken(4)).toEqual(half);
  settings.effectStrength.value = 0.25;
  const camera = new Camera(() => false);
  camera.flash(0, 0.8);
  expect(camera.glare.alpha).toBe(0.2);
});
