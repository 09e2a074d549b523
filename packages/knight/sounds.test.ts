import { soundsOf } from '@hoofbeat/kit/sound/voices.ts';
import { expect, test } from 'vitest';
import { BOSS_IDS, ENEMY_IDS } from './rules/ids.ts';
import { ITEM_IDS } from './rules/item-ids.ts';
import bank from './sounds.json';

const CUES = [
  ...['beat', 'blocked', 'split', 'trample', 'cornered', 'sale', 'reroll'].map((kind) => ({ kind })),
  ...ITEM_IDS.map((item) => ({ kind: 'fired', item })),
  ...[...ENEMY_IDS, ...BOSS_IDS].map((enemy) => ({ kind: 'spawn', piece: { kind: 'pawn', enemy } })),
  ...['advance', 'slide', 'flee', 'sweep', 'summon'].map((kind) => ({
    kind: 'boss',
    status: 'made',
    move: { kind },
  })),
  ...['sweep', 'summon'].map((kind) => ({ kind: 'boss', status: 'announced', move: { kind } })),
];

test("every item, enemy and boss's move is heard, and no two alike", () => {
  const sounds = CUES.map((cue) => {
    const { voices } = soundsOf(bank, cue, 0, () => 0);
    expect(voices, JSON.stringify(cue)).not.toEqual([]);
    return JSON.stringify(voices.map(({ clip }) => clip.file ?? clip.synth));
  });
  expect(new Set(sounds).size).toBe(sounds.length);
});
