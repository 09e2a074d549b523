import { expect, test } from 'vitest';
import { SYNTH_RATE_HZ } from '../defaults.ts';
import { instruments } from './instruments.ts';
import { makeSample } from './sample.ts';

/** How much of a frequency there is in a fifth of a second, once the attack is over. */
function levelAt(samples: Float32Array, hz: number): number {
  const span = samples.subarray(SYNTH_RATE_HZ / 10, (3 * SYNTH_RATE_HZ) / 10);
  const along = (wave: (angle: number) => number) =>
    span.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hz * at) / SYNTH_RATE_HZ), 0);
  return Math.hypot(along(Math.sin), along(Math.cos));
}

test.each(Object.entries(instruments))(
  'the %s is in tune, and begins and ends without a click',
  (_, instrument) => {
    const samples = makeSample(instrument, 69);
    expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeCloseTo(1);
    for (const edge of [samples.subarray(0, 3), samples.subarray(-3)])
      expect(Math.max(...edge.map(Math.abs))).toBeLessThan(0.01);
    if (instrument.partials.length === 0) return;
    for (const semitoneAway of [415.3, 466.2])
      expect(levelAt(samples, 440)).toBeGreaterThan(2 * levelAt(samples, semitoneAway));
  },
);
