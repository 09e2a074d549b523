/** Coarsens samples in place: each is held for `rateDivisor` samples and rounded to `bitDepth` bits. */
export function crush(samples: Float32Array, bitDepth: number, rateDivisor: number): void {
  const steps = 2 ** (bitDepth - 1);
  let held = 0;
  samples.forEach((sample, at) => {
    if (at % rateDivisor === 0) held = Math.round(sample * steps) / steps;
    samples[at] = held;
  });
}
