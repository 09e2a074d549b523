import { expect, test } from 'vitest';
import type { Synth } from './bank.ts';
import { crush } from './crush.ts';
import { SYNTH_DEFAULTS, SYNTH_RATE_HZ } from './defaults.ts';
import { synthesise } from './synth.ts';

const render = (synth: Partial<Synth>) => synthesise({ ...SYNTH_DEFAULTS, ...synth });
const lengthMs = (samples: Float32Array) => (samples.length / SYNTH_RATE_HZ) * 1000;

/** Counts rising zero crossings over 100 ms. */
function hzAt(samples: Float32Array, fromMs: number): number {
  const span = samples.subarray((fromMs * SYNTH_RATE_HZ) / 1000).subarray(0, SYNTH_RATE_HZ / 10);
  return span.filter((sample, at) => sample > 0 && (span[at - 1] ?? 1) <= 0).length * 10;
}

test('a tune has its notes, in order, and its length', () => {
  const samples = render({ hz: 400, notes: [0, 12], noteMs: 200, attackMs: 10, holdMs: 100, fadeMs: 40 });
  expect(lengthMs(samples)).toBeCloseTo(350, 0);
  expect([hzAt(samples, 5), hzAt(samples, 205)]).toEqual([400, 800]);
});

test.each([0, 12])('a glide ends that many semitones away, with a flutter of %i Hz', (flutterHz) => {
  // From 1000 to 2000 Hz in a second, so the last tenth averages 1950.
  const samples = render({ hz: 1000, glide: 12, flutterHz, attackMs: 10, holdMs: 985, fadeMs: 5 });
  expect(Math.abs(hzAt(samples, 900) - 1950)).toBeLessThanOrEqual(20);
});

test('crushing rounds to the bit depth and holds for the rate divisor', () => {
  const samples = Float32Array.of(0.1, 0.9, 0.4, -0.2, -0.8, 0.3);
  crush(samples, 2, 2);
  expect([...samples]).toEqual([0, 0, 0.5, 0.5, -1, -1]);
});
