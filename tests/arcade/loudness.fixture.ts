/** The two filters of ITU-R BS.1770, by their corner frequency so that they fit any sample rate. */
function weigh(samples: Float32Array, rateHz: number): Float32Array {
  const filter = (input: Float32Array, hz: number, q: number, top: (k: number) => number[]): Float32Array => {
    const k = Math.tan((Math.PI * hz) / rateHz);
    const [a0, a1, a2] = [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k];
    const [b0, b1, b2] = top(k);
    let [first, second] = [0, 0];
    return input.map((sample) => {
      const middle = (sample - a1 * first - a2 * second) / a0;
      const output = b0 * middle + b1 * first + b2 * second;
      [first, second] = [middle, first];
      return output;
    });
  };
  const [high, band] = [10 ** (4 / 20), 10 ** (2 / 20) / Math.SQRT1_2];
  const shelved = filter(samples, 1682, Math.SQRT1_2, (k) => [
    high + band * k + k * k,
    2 * (k * k - high),
    high - band * k + k * k,
  ]);
  return filter(shelved, 38.1, 0.5, () => [1, -2, 1]);
}

/** The loudness in LUFS of a window at every `stepMs`, for a sound's left and right channels. */
export function loudnessOf(
  channels: Float32Array[],
  rateHz: number,
  windowMs: number,
  stepMs = windowMs,
): number[] {
  const weighed = channels.map((samples) => weigh(samples, rateHz));
  const [size, step] = [windowMs, stepMs].map((ms) => Math.round((ms * rateHz) / 1000));
  const count = Math.max(1, Math.floor((channels[0].length - size) / step) + 1);
  return Array.from({ length: count }, (_, index) => {
    let energy = 0;
    for (const samples of weighed)
      for (const sample of samples.subarray(index * step, index * step + size)) energy += sample * sample;
    return -0.691 + 10 * Math.log10(energy / size);
  });
}

export const peakOf = (samples: Float32Array): number =>
  samples.reduce((peak, next) => Math.max(peak, Math.abs(next)), 0);
