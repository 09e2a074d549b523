import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { changesBetween } from '@hoofbeat/kit/sound/bank-changes.ts';
import { expect, test } from 'vitest';
import * as edits from './edits.ts';
import { suggestTriggers } from './triggers.ts';

const bank = {
  bindings: {
    hit: { play: { thump: 0.5, crash: 1 } },
    land: { stop: ['thump'], remark: 'unknown here' },
    fall: { play: { thump: 1 } },
  },
  moments: { thump: ['low', 'rattle'], crash: ['low', 'two'] },
  families: { rattle: ['one', 'two'] },
  clips: { low: { volume: 1 }, one: {}, two: { volume: 0.1 }, spare: {} },
} as Bank;

const NEW_CLIP = { synth: { hz: 440 }, volume: 0.2 };

test.each<[string, Bank, object]>([
  [
    'a new moment has its trigger and one clip',
    edits.createMoment(bank, 'low', 'fired item=comet'),
    {
      bindings: { 'fired item=comet': { play: { low: 1 } } },
      moments: { low: ['low-2'] },
      clips: { 'low-2': NEW_CLIP },
    },
  ],
  [
    'a new name is followed by all that play or stop the moment',
    edits.renameMoment(bank, 'thump', 'thud'),
    {
      bindings: {
        hit: { play: { thump: null, thud: 0.5 } },
        land: { stop: ['thud'] },
        fall: { play: { thump: null, thud: 1 } },
      },
      moments: { thump: null, thud: ['low', 'rattle'] },
    },
  ],
  [
    'a deleted moment takes along what only it used, and nothing else',
    edits.deleteMoment(bank, 'thump'),
    {
      bindings: { hit: { play: { thump: null } }, land: { stop: null }, fall: null },
      moments: { thump: null },
      families: { rattle: null },
      clips: { one: null },
    },
  ],
  [
    'a moment keeps its gain under another trigger',
    edits.changeTrigger(bank, 'thump', 'hit', 'land'),
    { bindings: { hit: { play: { thump: null } }, land: { play: { thump: 0.5 } } } },
  ],
  [
    'a clip that plays elsewhere stays',
    edits.removeEntry(bank, 'crash', 'low'),
    { moments: { crash: ['two'] } },
  ],
  [
    'a new variant is a copy of the last',
    edits.addVariant(bank, 'rattle'),
    { families: { rattle: ['one', 'two', 'rattle-2'] }, clips: { 'rattle-2': { volume: 0.1 } } },
  ],
  [
    'a removed variant is deleted',
    edits.removeVariant(bank, 'rattle', 'one'),
    { families: { rattle: ['two'] }, clips: { one: null } },
  ],
])('%s', (_, edited, changes) => {
  expect(changesBetween(bank, edited)).toEqual(changes);
});

test.each([
  ['Two Words', 'hit', 'badName'],
  ['', 'hit', 'badName'],
  ['crash', 'hit', 'takenName'],
  ['constructor', 'hit', 'takenName'],
  ['ding', 'fired comet', 'badTrigger'],
  ['ding', '', 'badTrigger'],
])('a moment "%s" on "%s" is refused as %s', (moment, trigger, reason) => {
  expect(() => edits.createMoment(bank, moment, trigger)).toThrow(reason);
});

test("a cue's kind and its words are offered as triggers, and its numbers are not", () => {
  const cue = { kind: 'spawn', atMs: 5, item: null, piece: { kind: 'coin', square: 3 } };
  expect(suggestTriggers([cue]).filter((trigger) => trigger.startsWith('spawn'))).toEqual([
    'spawn',
    'spawn piece.kind=coin',
  ]);
});
