import { existsSync, readFileSync } from 'node:fs';
import { loadArcade } from '@hoofbeat/builder/arcade.ts';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { namesIn } from '@hoofbeat/builder/game-package.ts';
import { type Bank, bankSchema, type Clip } from '@hoofbeat/kit/sound/bank.ts';
import { SYNTH_DEFAULTS, SYNTH_RATE_HZ } from '@hoofbeat/kit/sound/defaults.ts';
import { synthesise } from '@hoofbeat/kit/sound/synth.ts';
import { clipNames, type Voice, voiceOf, voicesOf } from '@hoofbeat/kit/sound/voices.ts';
import { describe, expect, test } from 'vitest';
import { loudnessOf, peakOf } from './loudness.fixture.ts';

const { packages } = await loadArcade(packageRoot);

const made = new Map<Clip, Float32Array>();
function samplesOf(clip: Clip): Float32Array {
  if (!made.has(clip)) made.set(clip, synthesise({ ...SYNTH_DEFAULTS, ...clip.synth }));
  return made.get(clip);
}

const IN_BOTH_EARS_LU = 3;

/** The loudest 100 ms of some voices, in LUFS, and their highest sample. */
function measure(voices: Voice[]): { level: number; peak: number } {
  const parts = voices.map(({ clip, gain, waitMs }) => ({
    samples: samplesOf(clip),
    start: Math.round((waitMs * SYNTH_RATE_HZ) / 1000),
    gain,
  }));
  const mix = new Float32Array(Math.max(...parts.map(({ samples, start }) => start + samples.length)));
  for (const { samples, start, gain } of parts)
    for (let at = 0; at < samples.length; at++) mix[start + at] += samples[at] * gain;
  return {
    level: Math.max(...loudnessOf([mix], SYNTH_RATE_HZ, 100, 25)) + IN_BOTH_EARS_LU,
    peak: peakOf(mix),
  };
}

test('the meter reads a full-scale tone of 997 Hz in one ear as the standard says', () => {
  const tone = Float32Array.from({ length: 48_000 }, (_, at) => Math.sin((2 * Math.PI * 997 * at) / 48_000));
  expect(loudnessOf([tone], 48_000, 400)[1]).toBeCloseTo(-3.01, 1);
});

describe.for(packages.filter(({ folder }) => existsSync(`${folder}/sounds.json`)))(
  '$game.name',
  ({ folder }) => {
    const bank: Bank = JSON.parse(readFileSync(`${folder}/sounds.json`, 'utf8'));

    test('has exactly the files that its clips name', () => {
      const named = Object.values(bank.clips).flatMap(({ file }) => file ?? []);
      expect(new Set(named)).toEqual(new Set(namesIn(`${folder}/sounds`)));
    });

    test('fits the schema, names only what is there, and holds nothing unused', () => {
      bankSchema.parse(bank);
      const bound = Object.values(bank.bindings).flatMap(({ play = {}, stop = [] }) => [
        ...Object.keys(play),
        ...stop,
      ]);
      const used = Object.values(bank.moments).flatMap((entries) =>
        entries.flatMap((entry) => clipNames(bank, entry)),
      );
      expect(new Set(bound)).toEqual(new Set(Object.keys(bank.moments)));
      expect(new Set(used)).toEqual(new Set(Object.keys(bank.clips)));
    });

    test('has moments between -30 and -13 LUFS, none of which needs the limiter not to clip', () => {
      for (const moment of Object.keys(bank.moments)) {
        const voices = voicesOf(bank, { play: { [moment]: 1 } }, () => 0);
        // An imported file is decoded only by a browser.
        if (voices.some(({ clip }) => clip.file)) continue;
        const { level, peak } = measure(voices);
        expect(level, moment).toBeGreaterThan(-30);
        expect(level, moment).toBeLessThan(-13);
        expect(peak, moment).toBeLessThan(1);
      }
    });

    test('has families whose clips are within 2 LU of each other', () => {
      for (const [family, names] of Object.entries(bank.families)) {
        const clips = names.map((name) => bank.clips[name]).filter(({ file }) => !file);
        const levels = clips.map((clip) => measure([voiceOf(clip, family, 1, () => 0)]).level);
        expect(Math.max(...levels) - Math.min(...levels), family).toBeLessThan(2);
      }
    });

    test('has clips that are short, reach full scale and end without a click', () => {
      for (const [name, clip] of Object.entries(bank.clips)) {
        if (!clip.synth) continue;
        const samples = samplesOf(clip);
        expect(samples.length, name).toBeLessThan(2 * SYNTH_RATE_HZ);
        expect(peakOf(samples), name).toBeCloseTo(1);
        expect(peakOf(samples.subarray(-10)), name).toBeLessThan(0.01);
      }
    });
  },
);
