import { bindingsFor, voicesOf } from '@hoofbeat/kit/sound/voices.ts';
import { expect, test } from 'vitest';
import { ITEM_IDS } from './rules/item-ids.ts';
import bank from './sounds.json';

test('every item and the beat are heard, and no two alike', () => {
  const sounds = [{ kind: 'beat' }, ...ITEM_IDS.map((item) => ({ kind: 'fired', item }))].map((cue) => {
    const voices = bindingsFor(bank, cue).flatMap((binding) => voicesOf(bank, binding, () => 0));
    expect(voices, JSON.stringify(cue)).not.toEqual([]);
    return JSON.stringify(voices.map(({ clip }) => clip.file ?? clip.synth));
  });
  expect(new Set(sounds).size).toBe(sounds.length);
});
