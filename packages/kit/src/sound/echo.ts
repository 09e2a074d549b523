const REPEATS = 5;
/** Each repeat's level against the one before. */
const FEEDBACK = 0.55;
/** How much of each new sample a repeat lets through, which makes it duller than the last. */
const BRIGHTNESS = 0.35;

/** How long a sound is with its echoes, all in samples. */
export const echoedLength = (length: number, gap: number): number => length + REPEATS * gap;

/** The samples, followed by ever fainter repeats of them, `gap` samples apart. */
export function echo(samples: Float32Array, gap: number): Float32Array<ArrayBuffer> {
  const mix = new Float32Array(echoedLength(samples.length, gap));
  mix.set(samples);
  let repeat = samples;
  for (let count = 1; count <= REPEATS; count++) {
    let dull = 0;
    repeat = repeat.map((sample) => {
      dull += BRIGHTNESS * (sample - dull);
      return FEEDBACK * dull;
    });
    repeat.forEach((sample, at) => {
      mix[count * gap + at] = (mix[count * gap + at] ?? 0) + sample;
    });
  }
  return mix;
}
