import { basename } from 'node:path';
import { ITEM_IDS } from '@hoofbeat/shared/games/knight/items/ids.ts';
import { describe, expect, test } from 'vitest';
import { type Bank, bankSchema, type Synth } from './bank.ts';
import { crush } from './crush.ts';
import { SYNTH_DEFAULTS, SYNTH_RATE_HZ } from './defaults.ts';
import { synthesise } from './synth.ts';
import { bindingsFor, clipNames, voicesOf } from './voices.ts';

const render = (synth: Partial<Synth>) => synthesise({ ...SYNTH_DEFAULTS, ...synth });
const peakOf = (samples: Float32Array) => samples.reduce((peak, next) => Math.max(peak, Math.abs(next)), 0);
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

const banks = import.meta.glob<Bank>('../games/*/sounds.json', { import: 'default', eager: true });

test('the imported files are exactly those that clips name', () => {
  const imported = Object.keys(import.meta.glob('../../public/assets/sounds/*')).map((path) =>
    basename(path),
  );
  const named = Object.values(banks).flatMap(({ clips }) =>
    Object.values(clips).flatMap(({ file }) => file ?? []),
  );
  expect(new Set(named)).toEqual(new Set(imported));
});

describe.each(Object.entries(banks))('%s', (_, bank) => {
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

  test('has clips that are short, reach full scale and end without a click', () => {
    for (const [name, { synth }] of Object.entries(bank.clips)) {
      if (!synth) continue;
      const samples = render(synth);
      expect(lengthMs(samples), name).toBeLessThan(2000);
      expect(peakOf(samples), name).toBeCloseTo(1);
      expect(peakOf(samples.subarray(-10)), name).toBeLessThan(0.01);
    }
  });
});

test('every item and the beat are heard, and no two alike', () => {
  const bank = banks['../games/knight/sounds.json'] as Bank;
  const sounds = [{ kind: 'beat' }, ...ITEM_IDS.map((item) => ({ kind: 'fired', item }))].map((cue) => {
    const voices = bindingsFor(bank, cue).flatMap((binding) => voicesOf(bank, binding, () => 0));
    expect(voices, JSON.stringify(cue)).not.toEqual([]);
    return JSON.stringify(voices.map(({ clip }) => clip.file ?? clip.synth));
  });
  expect(new Set(sounds).size).toBe(sounds.length);
});
