const REVERB_SECONDS = 1.5;
/** The first reflection comes this long after the sound, which keeps a note's attack clear. */
const GAP_SECONDS = 0.018;
const BRIGHTEST_HZ = 3500;
const DULLEST_HZ = 700;
/** Low notes would turn to mud. */
const LOWEST_HZ = 180;

/** A small hall: noise that dies away and grows duller, different in each ear. */
export function createReverb(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context;
  const length = Math.round(REVERB_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
  const stepAt = (hz: number): number => (2 * Math.PI * hz) / sampleRate;
  const decay = 0.001 ** (1 / length);
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let [level, dull, low] = [1, 0, 0];
    for (let at = Math.round(GAP_SECONDS * sampleRate); at < length; at++, level *= decay) {
      dull +=
        Math.min(1, stepAt(DULLEST_HZ + (BRIGHTEST_HZ - DULLEST_HZ) * level)) *
        (2 * Math.random() - 1 - dull);
      low += stepAt(LOWEST_HZ) * (dull - low);
      samples[at] = level * (dull - low);
    }
  }
  return new ConvolverNode(context, { buffer });
}
