import { existsSync, readFileSync } from 'node:fs';
import { loadArcade } from '@hoofbeat/builder/arcade.ts';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { namesIn } from '@hoofbeat/builder/game-package.ts';
import { type Bank, bankSchema } from '@hoofbeat/kit/sound/bank.ts';
import { SYNTH_DEFAULTS, SYNTH_RATE_HZ } from '@hoofbeat/kit/sound/defaults.ts';
import { synthesise } from '@hoofbeat/kit/sound/synth.ts';
import { clipNames } from '@hoofbeat/kit/sound/voices.ts';
import { describe, expect, test } from 'vitest';

const { packages } = await loadArcade(packageRoot);
const peakOf = (samples: Float32Array) => samples.reduce((peak, next) => Math.max(peak, Math.abs(next)), 0);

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

    test('has clips that are short, reach full scale and end without a click', () => {
      for (const [name, { synth }] of Object.entries(bank.clips)) {
        if (!synth) continue;
        const samples = synthesise({ ...SYNTH_DEFAULTS, ...synth });
        expect(samples.length, name).toBeLessThan(2 * SYNTH_RATE_HZ);
        expect(peakOf(samples), name).toBeCloseTo(1);
        expect(peakOf(samples.subarray(-10)), name).toBeLessThan(0.01);
      }
    });
  },
);
