/// <reference path="./zzfx.d.ts" />
import './no-audio-context.ts';
import { ZZFX } from 'zzfx';
import type { Synth } from './bank.ts';
import { SYNTH_RATE_HZ } from './defaults.ts';

ZZFX.sampleRate = SYNTH_RATE_HZ;

const ZZFX_SHAPES: Record<Synth['wave'], number> = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };
/** ZzFX counts a slide in steps of this many hertz a second. */
const ZZFX_SLIDE_HZ = 500;
const FLUTTER_DEPTH = 0.3;

const samplesIn = (lengthMs: number): number => Math.floor((lengthMs * SYNTH_RATE_HZ) / 1000);
const transpose = (hz: number, semitones: number): number => hz * 2 ** (semitones / 12);

/** Mono samples whose peak is 1, so that a clip's volume alone says how high it reaches. */
export function synthesise(synth: Synth): Float32Array<ArrayBuffer> {
  const noteLengthMs = synth.attackMs + synth.holdMs + synth.fadeMs;
  const mix = new Float32Array(samplesIn(noteLengthMs + synth.noteMs * (synth.notes.length - 1)) + 1);
  const fadeSamples = samplesIn(synth.fadeMs);
  for (const [index, semitones] of synth.notes.entries()) {
    const note = buildNote(synth, transpose(synth.hz, semitones), noteLengthMs);
    const start = samplesIn(index * synth.noteMs);
    const level = synth.falloff ** index;
    note.forEach((sample, at) => {
      // ZzFX fades in a straight line; bending it makes a note die away like something struck.
      const left = Math.min(1, (note.length - at) / fadeSamples);
      // ZzFX's own tremolo would start the glide again on every turn.
      const flutter = 1 + FLUTTER_DEPTH * Math.cos((2 * Math.PI * synth.flutterHz * at) / SYNTH_RATE_HZ);
      mix[start + at] = (mix[start + at] ?? 0) + sample * level * left * left * flutter;
    });
  }
  const peak = mix.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), Number.EPSILON);
  return mix.map((sample) => sample / peak);
}

function buildNote(synth: Synth, hz: number, lengthMs: number): number[] {
  // In the order in which ZzFX takes them.
  const parameters = {
    volume: 1,
    randomness: 0,
    frequency: hz,
    attack: synth.attackMs / 1000,
    sustain: synth.holdMs / 1000,
    release: synth.fadeMs / 1000,
    shape: ZZFX_SHAPES[synth.wave],
    shapeCurve: 1,
    slide: (transpose(hz, synth.glide) - hz) / (lengthMs / 1000) / ZZFX_SLIDE_HZ,
    deltaSlide: 0,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: 0,
    noise: synth.grit,
    modulation: 0,
    bitCrush: 0,
    delay: 0,
    sustainVolume: 1,
    decay: 0,
    tremolo: 0,
    // Negative is a low pass, which cuts at twice the number given.
    filter: -synth.lowPassHz / 2,
  };
  return ZZFX.buildSamples(...Object.values(parameters));
}
