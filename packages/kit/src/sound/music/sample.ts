import { SYNTH_RATE_HZ } from '../defaults.ts';
import type { Instrument } from './music.ts';

const MAX_SAMPLE_MS = 4000;
/** A sample that is cut short fades over this share of its length. */
const FADE_SHARE = 0.1;
const VIBRATO_HZ = 5;
/** A player lets a note settle before shaking it. */
const VIBRATO_ONSET_SECONDS = 0.5;
const DROP_SECONDS = 0.025;
/** Leaves room to play a sample higher than it was made. */
const HIGHEST_HZ = 12_000;
const NOISE_Q = 1.5;

const TURN = 2 * Math.PI;

/** What a level is multiplied by on each sample, to lose 60 dB in this time. */
const decayOver = (ms: number): number => 0.001 ** (1000 / (ms * SYNTH_RATE_HZ));

/** One held note, as mono samples whose peak is 1. */
export function makeSample(instrument: Instrument, pitch: number): Float32Array<ArrayBuffer> {
  const { partials, attackMs, ringMs, damping = 0, chorus = 0, noise } = instrument;
  const hz = 440 * 2 ** ((pitch - 69) / 12);
  const mix = new Float32Array(
    Math.ceil((Math.min(attackMs + ringMs, MAX_SAMPLE_MS) * SYNTH_RATE_HZ) / 1000),
  );
  const phases = phasesOf(instrument, hz, mix.length);
  for (const [ratio, level] of partials.filter(([ratio]) => ratio * hz < HIGHEST_HZ)) {
    const decay = decayOver(ringMs / ratio ** damping);
    addSine(mix, phases, ratio, level, decay);
    // At half the level, so that the two never cancel each other.
    if (chorus) addSine(mix, phases, ratio * 2 ** (chorus / 1200), level / 2, decay);
  }
  if (noise) addNoise(mix, noise);

  const attackSamples = Math.max(1, (attackMs * SYNTH_RATE_HZ) / 1000);
  const ease = (share: number): number => (share >= 1 ? 1 : Math.sin((share * TURN) / 4) ** 2);
  const shaped = mix.map(
    (sample, at) => sample * ease(at / attackSamples) * ease((1 - at / mix.length) / FADE_SHARE),
  );
  const peak = shaped.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), Number.EPSILON);
  return shaped.map((sample) => sample / peak);
}

/** The lowest partial's phase at each sample. */
function phasesOf({ vibrato = 0, drop = 0 }: Instrument, hz: number, length: number): Float64Array {
  let phase = 0;
  return new Float64Array(length).map((_, at) => {
    const seconds = at / SYNTH_RATE_HZ;
    const shake = Math.min(1, seconds / VIBRATO_ONSET_SECONDS) * Math.sin(TURN * VIBRATO_HZ * seconds);
    const semitones = (vibrato / 100) * shake + drop * Math.exp(-seconds / DROP_SECONDS);
    phase += (TURN * hz * 2 ** (semitones / 12)) / SYNTH_RATE_HZ;
    return phase;
  });
}

function addSine(mix: Float32Array, phases: Float64Array, ratio: number, level: number, decay: number): void {
  for (let at = 0, left = level; at < mix.length && left > 1e-5; at++, left *= decay)
    mix[at] = (mix[at] ?? 0) + left * Math.sin(ratio * (phases[at] ?? 0));
}

/** White noise through a state-variable band pass. */
function addNoise(mix: Float32Array, { level, hz, ringMs }: NonNullable<Instrument['noise']>): void {
  // The filter is stable only up to about a sixth of the rate.
  const step = 2 * Math.sin(Math.PI * Math.min(hz / SYNTH_RATE_HZ, 1 / 6));
  const decay = decayOver(ringMs);
  let [low, band] = [0, 0];
  for (let at = 0, left = level; at < mix.length; at++, left *= decay) {
    low += step * band;
    band += step * (2 * Math.random() - 1 - low - band / NOISE_Q);
    mix[at] = (mix[at] ?? 0) + left * band;
  }
}
