import { describe, expect, test } from 'vitest';
import type { Bank, Clip } from './bank.ts';
import { soundsOf, type Voice } from './voices.ts';

const tone = (hz: number, more: Clip = {}): Clip => ({ synth: { hz }, volume: 1, ...more });

const bank: Bank = {
  bindings: {
    hit: { play: { thump: 1 } },
    'hit heavy=true': { play: { crash: 0.5 }, stop: ['thump'] },
    'spawn piece.kind=drop': { play: { thump: 1 } },
    'fired item=comet': { play: { crash: 1, thump: 0.25 } },
  },
  moments: { thump: ['low'], crash: ['half', 'rattle'] },
  families: { rattle: ['one', 'two', 'three'] },
  clips: { low: tone(100), half: tone(200, { volume: 0.5 }), one: tone(1), two: tone(2), three: tone(3) },
};

function hear(cue: { kind: string; [field: string]: unknown }, roll = 0, from = bank): Voice[] {
  return soundsOf(from, cue, null, () => roll).voices;
}
const hertz = (voices: Voice[]) => voices.map(({ clip }) => clip.synth?.hz);
const hitWith = (low: Clip, roll = 0) => hear({ kind: 'hit' }, roll, { ...bank, clips: { low } });

describe('bindings', () => {
  test('a narrow binding adds to a broad one', () => {
    expect(hertz(hear({ kind: 'hit', heavy: false }))).toEqual([100]);
    expect(hertz(hear({ kind: 'hit', heavy: true }))).toEqual([100, 200, 1]);
  });

  test('a key reaches into nested fields', () => {
    expect(hertz(hear({ kind: 'spawn', piece: { kind: 'drop' } }))).toEqual([100]);
    expect(hear({ kind: 'spawn', piece: { kind: 'pawn' }, item: null })).toEqual([]);
  });

  test("nothing falls back to another item's or another kind's sound", () => {
    expect(hear({ kind: 'fired', item: 'cloud' })).toEqual([]);
    expect(hear({ kind: 'hi' })).toEqual([]);
    expect(hear({ kind: 'primed', item: 'comet' })).toEqual([]);
  });

  test("each moment's gain multiplies its clips' volumes", () => {
    expect(hear({ kind: 'fired', item: 'comet' }).map(({ moment, gain }) => [moment, gain])).toEqual([
      ['crash', 0.5],
      ['crash', 1],
      ['thump', 0.25],
    ]);
  });
});

test('a moment layers its entries, and a family among them gives one clip', () => {
  const heard = [0, 0.5, 0.999].map((roll) => hertz(hear({ kind: 'fired', item: 'comet' }, roll)));
  expect(heard).toEqual([
    [200, 1, 100],
    [200, 2, 100],
    [200, 3, 100],
  ]);
});

describe('a clip', () => {
  test('is pitched within its range, 0.95 to 1.05 unless it says otherwise', () => {
    expect([0, 1].map((roll) => hitWith(tone(1), roll / 2)[0]?.pitch)).toEqual([0.95, 1]);
    expect(hitWith(tone(1, { pitchMin: 1, pitchMax: 3 }), 0.75)[0]?.pitch).toBe(2.5);
  });

  test('waits for a positive delay, and skips into itself for a negative one', () => {
    expect(hitWith(tone(1, { delayMs: 120 }))).toMatchObject([{ waitMs: 120, skipMs: 0 }]);
    expect(hitWith(tone(1, { delayMs: -80 }))).toMatchObject([{ waitMs: 0, skipMs: 80 }]);
  });
});

test.each<[string, Partial<Bank>]>([
  ['a muted clip', { clips: { low: tone(100, { muted: true }) } }],
  ['a clip with neither synth nor file', { clips: { low: { volume: 1, file: null } } }],
  ['a clip that is not there', { clips: {} }],
  ['an empty family', { families: { low: [] } }],
  ['an empty moment', { moments: { thump: [] } }],
  ['a moment that is not there', { moments: {} }],
  ['an empty binding', { bindings: { hit: {} } }],
  ['a gain of 0', { bindings: { hit: { play: { thump: 0 } } } }],
])('%s is silent', (_, change) => {
  expect(hear({ kind: 'hit' }, 0, { ...bank, ...change })).toEqual([]);
});
