import { soundsOf, type Voice } from '@hoofbeat/kit/sound/voices.ts';
import { expect, test, vi } from 'vitest';
import type { Cue } from './rules/cues.ts';
import { BOSS_IDS, ENEMY_IDS } from './rules/ids.ts';
import { ITEM_IDS } from './rules/item-ids.ts';
import { scenarioOf } from './scenes/scenarios.ts';
import type { Scenario } from './scenes/templates.ts';
import bank from './sounds.json';
import { film } from './view/board.fixture.ts';

// Pixi asks for it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

/** These play another item's sound. */
const BORROWERS = ['helmet', 'coffee'];

const CUES = [
  ...['beat', 'blocked', 'split', 'trample', 'cornered', 'sale', 'reroll'].map((kind) => ({ kind })),
  ...['countdown', 'go', 'pause', 'best', 'won', 'drawn', 'lost'].map((kind) => ({ kind })),
  ...[0, 1].map((seat) => ({ kind: 'sent', seat })),
  ...ITEM_IDS.filter((item) => !BORROWERS.includes(item)).map((item) => ({ kind: 'fired', item })),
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

const nameOf = ({ clip }: Voice) => Object.entries(bank.clips).find(([, each]) => each === clip)?.[0];
const voicesFor = (cue: { kind: string; [field: string]: unknown }, roll = 0) =>
  soundsOf(bank, cue, 0, () => roll).voices;
const fired = (item: string) => voicesFor({ kind: 'fired', item, targets: [9] });

/** What a scene sounds like on the real view: when each moment begins, and when it is cut off. */
function listenTo(scenario: Scenario) {
  const { play, nowMs } = film(scenario, hear);
  const begunMs: Record<string, number> = {};
  const cutMs: Record<string, number> = {};
  function hear(cue: Cue): void {
    const { voices, stops } = soundsOf(bank, cue, 0, () => 0);
    for (const { moment } of voices) begunMs[moment] ??= nowMs();
    for (const moment of stops) cutMs[moment] ??= nowMs();
  }
  play(7000);
  return { begunMs, cutMs, moments: Object.keys(begunMs) };
}

test.each([
  ['rock', 'stone-crumbles', 'ice-breaks'],
  ['snow', 'ice-breaks', 'stone-crumbles'],
  ['water-gun', 'water-splashes', 'ice-breaks'],
] as const)("the %s's casing ends with %s, and never %s", (item, own, other) => {
  const { moments } = listenTo(scenarioOf(item));
  expect(moments).toContain(own);
  expect(moments).not.toContain(other);
});

test('stone crumbles in two variants, on release and on death', () => {
  const piece = { casing: 'stone' };
  for (const cue of [
    { kind: 'status', status: 'thawed', piece },
    { kind: 'capture', piece },
    { kind: 'gone', why: 'swept', piece },
  ]) {
    const heard = [0, 0.9].map((roll) =>
      voicesFor(cue, roll)
        .filter(({ moment }) => moment !== 'capture')
        .map(nameOf),
    );
    expect(heard).toEqual([['stone-crumble-1'], ['stone-crumble-2']]);
  }
});

test("the Helmet plays the Shield's two clips together", () => {
  expect(fired('helmet')).toEqual(fired('shield'));
  expect(fired('helmet').map((voice) => [nameOf(voice), voice.waitMs])).toEqual([
    ['shield-clang', 0],
    ['shield-knock', 0],
  ]);
});

test("Coffee plays the Coin's sound at half gain", () => {
  expect(fired('coffee').map(nameOf)).toEqual(['coin']);
  expect(fired('coffee')).toEqual(fired('coin').map((voice) => ({ ...voice, gain: voice.gain / 2 })));
});

test("the coin's throw is cut when it lands", () => {
  const { begunMs, cutMs } = listenTo(scenarioOf('coin'));
  const { holdMs, fadeMs } = bank.clips.coin.synth;
  expect(cutMs.coin).toBe(begunMs['coin-lands']);
  expect(cutMs.coin - begunMs.coin).toBeGreaterThan(300);
  expect(cutMs.coin - begunMs.coin).toBeLessThan(holdMs + fadeMs);
});

test('a pickup sounds the same whatever the item', () => {
  const heard = ITEM_IDS.flatMap((gained) => voicesFor({ kind: 'pickup', gained, item: gained }));
  expect(new Set(heard.map(({ moment }) => moment))).toEqual(new Set(['pickup']));
});

test("a skull dies with a pawn's sound, as the broom's stroke hits it", () => {
  const { begunMs } = listenTo(scenarioOf('broom'));
  const { delayMs, synth } = bank.clips['broom-stroke'];
  expect(Math.abs(begunMs.broom + delayMs + synth.attackMs - begunMs.rattle)).toBeLessThan(20);
  const skullDies = voicesFor({ kind: 'gone', why: 'destroyed', piece: { kind: 'skull' } });
  expect(skullDies.map(nameOf)).toEqual(expect.arrayContaining(voicesFor({ kind: 'capture' }).map(nameOf)));
});

test('death echoes, and no fanfare plays over a fall after the victory', () => {
  const dying = { ...scenarioOf('guardian-angel'), owns: [] };
  const { playUntil } = film(dying);
  playUntil((cue) => {
    if (cue.kind !== 'end') return false;
    for (const ending of [cue.ending, 'victory']) {
      const voices = voicesFor({ ...cue, ending });
      expect(new Set(voices.map(({ moment }) => moment))).toEqual(new Set(['death']));
      expect(voices.some(({ clip }) => clip.echoMs)).toBe(true);
    }
    return true;
  });
});

test("the Angel's scene has a false death, a return and a sweep, each with its sound", () => {
  const { begunMs } = listenTo(scenarioOf('guardian-angel'));
  const sinceDeathMs = (moment: string) => begunMs[moment] - begunMs.death;
  expect(sinceDeathMs('guardian-angel')).toBe(0);
  expect(sinceDeathMs('guardian-angel-revives')).toBeGreaterThan(1000);
  expect(sinceDeathMs('guardian-angel-sweeps')).toBeGreaterThan(sinceDeathMs('guardian-angel-revives'));
});
