import { expect, test } from 'vitest';
import { waveMs } from '../rules/state.ts';
import { darknessOf } from './wave.ts';

const shades = (ageMs: number, reducesMotion = false): string[] =>
  [0, 1, 2].map((segment) => {
    const darkness = darknessOf(segment, ageMs, reducesMotion);
    return darkness === 0 ? 'light' : darkness === 1 ? 'dark' : 'fading';
  });

test.each([
  [0, 'light light light'],
  [50, 'fading light light'],
  [51, 'fading fading light'],
  [299, 'fading fading fading'],
  [300, 'dark fading fading'],
  [waveMs(3) - 1, 'dark dark fading'],
  [waveMs(3), 'dark dark dark'],
])('%i ms into the wave, from head to tail: %s', (ageMs, expected) => {
  expect(shades(ageMs).join(' ')).toBe(expected);
});

test('with reduced motion there is no wave', () => {
  expect(shades(0, true)).toEqual(['dark', 'dark', 'dark']);
});
