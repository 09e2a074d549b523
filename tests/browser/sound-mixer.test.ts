import type { Clip } from '@hoofbeat/kit/sound/bank.ts';
import { type Voice, voiceOf } from '@hoofbeat/kit/sound/voices.ts';
import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import knight from '@hoofbeat/knight/sounds.json';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Take } from './sound-rig/rig.ts';
import { openSoundRig } from './sound-rig.fixture.ts';

let page: Page;

beforeAll(async () => {
  const rig = await openSoundRig();
  page = rig.page;
  return rig.close;
});

/** Renders two seconds in the browser's own audio engine, and gives the peak of every 10 ms. */
function render(voices: (Voice | undefined)[], stop?: { moment?: string; atMs: number }): Promise<number[]> {
  return page.evaluate(
    async ({ voices, stop }) => {
      const context = new OfflineAudioContext(1, 88_200, 44_100);
      const mixer = new sound.Mixer(context.destination);
      const playing = voices.map((voice) => voice && mixer.play(voice));
      if (stop?.atMs === 0) mixer.stop(stop.moment);
      else if (stop)
        context.suspend(stop.atMs / 1000).then(() => {
          mixer.stop(stop.moment);
          context.resume();
        });
      await Promise.all(playing);
      const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
      return Array.from({ length: 200 }, (_, at) => Math.max(...samples.subarray(at * 441, (at + 1) * 441)));
    },
    { voices, stop },
  );
}

/** A steady tone of 400 ms, quiet enough to leave the limiter idle. */
const tone = (more: Clip = {}): Clip => ({
  synth: { attackMs: 1, holdMs: 394, fadeMs: 5 },
  volume: 0.2,
  ...more,
});
const voice = (clip: Clip, moment = 'tone', gain = 1) => voiceOf(clip, moment, gain, () => 0.5);
const peak = (levels: number[]) => Math.max(...levels);

/** When the sound begins and ends, to the nearest 50 ms. */
function spanMs(levels: number[]): number[] {
  const isHeard = (level: number) => level > 0.001;
  return [levels.findIndex(isHeard), levels.findLastIndex(isHeard)].map((at) => Math.round(at / 5) * 50);
}

test('a positive delay waits, a negative one starts into the clip, and pitch changes its length', async () => {
  expect(spanMs(await render([voice(tone())]))).toEqual([0, 400]);
  expect(spanMs(await render([voice(tone({ delayMs: 250 }))]))).toEqual([250, 650]);
  expect(spanMs(await render([voice(tone({ delayMs: -250 }))]))).toEqual([0, 150]);
  expect(spanMs(await render([voice(tone({ pitchMin: 2, pitchMax: 2 }))]))).toEqual([0, 200]);
  expect(peak(await render([voice(tone({ delayMs: -500 }))]))).toBe(0);
});

test('gain scales what is heard', async () => {
  const [full, half] = [await render([voice(tone())]), await render([voice(tone(), 'tone', 0.5)])];
  expect(peak(half) / peak(full)).toBeCloseTo(0.5);
});

test('an echo repeats a clip, fainter each time', async () => {
  const levels = await render([voice({ synth: { fadeMs: 50 }, volume: 0.2, delayMs: 200, echoMs: 300 })]);
  const repeats = [0, 1, 2, 3, 4, 5].map((count) => peak(levels.slice(20 + 30 * count, 30 + 30 * count)));
  for (const [count, level] of repeats.slice(1).entries())
    expect(level / repeats[count]).toBeCloseTo(0.55, 1);
  expect(peak(levels.slice(30, 49))).toBe(0);
});

test('stopping a moment cuts it short and leaves the others', async () => {
  const voices = [voice(tone(), 'throw'), voice(tone({ delayMs: 500 }), 'land')];
  const levels = await render(voices, { moment: 'throw', atMs: 90 });
  expect(spanMs(levels.slice(0, 45))).toEqual([0, 100]);
  expect(spanMs(levels)).toEqual([0, 900]);
});

test('a voice that is stopped while it waits or loads is never heard', async () => {
  expect(peak(await render([voice(tone({ delayMs: 300 }))], { atMs: 100 }))).toBe(0);
  expect(peak(await render([voice(tone())], { atMs: 0 }))).toBe(0);
});

test('one clip played ten times at once is heard once', async () => {
  const clip = tone();
  expect(await render(Array.from({ length: 10 }, () => voice(clip)))).toEqual(await render([voice(clip)]));
});

test('beyond the limit, the oldest voices give way', async () => {
  const limit = await page.evaluate(() => sound.MAX_VOICES);
  const late = () => Array.from({ length: limit }, () => voice(tone({ delayMs: 500 })));
  expect(spanMs(await render([voice(tone()), ...late().slice(1)]))[0]).toBe(0);
  expect(spanMs(await render([voice(tone()), ...late()]))[0]).toBe(500);
});

test("the loudest of Knight's clips, all at once and at the highest gain, do not clip", async () => {
  const loudest = Object.values<Clip>(knight.clips).sort((a, b) => (a.volume ?? 0) - (b.volume ?? 0));
  const levels = await render(loudest.map((clip) => voice({ ...clip, delayMs: 200 }, 'all', 2)));
  expect(peak(levels)).toBeGreaterThan(0.3);
  expect(peak(levels)).toBeLessThan(1);
});

test('a file that does not load is silent, and the rest plays on', async () => {
  const voices = [voice({ file: 'missing.ogg' }), voice(tone({ delayMs: 100 }))];
  expect(spanMs(await render(voices))).toEqual([100, 500]);
});

describe('a run with its music', () => {
  const ENDLESS = { game: 'knight', mode: 'endless', level: 'person' };
  const measure = (take: Take, windowMs: number) =>
    page.evaluate(([take, windowMs]) => sound.measure(take, windowMs), [take, windowMs] as const);
  const mean = (levels: number[]) =>
    10 * Math.log10(levels.reduce((sum, level) => sum + 10 ** (level / 10), 0) / levels.length);

  test.each<[string, number, Omit<Take, 'lengthMs'>]>([
    ["Knight's opener", -31, ENDLESS],
    ["Knight's spike", -29, { ...ENDLESS, from: '"kind":"spike"' }],
    ['the Rook', -28, { ...ENDLESS, mode: 'campaign', level: 'casual', from: '"id":"rook"' }],
    ['Snake', -34, { game: 'snake', mode: 'classic', level: 'normal' }],
    ['Word Duel', -35, { game: 'words', mode: 'solo' }],
  ])('the music of %s is within 2 LU of %f LUFS, and has no gap', async (_, wanted, take) => {
    const { levels } = await measure({ ...take, lengthMs: 9500, without: 'effects' }, 3000);
    expect(Math.abs(mean(levels) - wanted)).toBeLessThan(2);
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(4);
  });

  test("Knight's beat stands 5 LU above the loudest 100 ms of a spike's music", async () => {
    const music = await measure(
      { ...ENDLESS, from: '"kind":"spike"', lengthMs: 6000, without: 'effects' },
      100,
    );
    const beat = await measure({ ...ENDLESS, lengthMs: 4000, without: 'music', onlyCue: 'beat' }, 100);
    expect(Math.max(...beat.levels) - Math.max(...music.levels)).toBeGreaterThan(5);
  });

  test('seven minutes into a fast run with every item, nothing clips', async () => {
    const preset = { items: ITEM_IDS.join() };
    const { peak, levels } = await measure(
      { ...ENDLESS, level: 'fast', preset, from: 420_000, lengthMs: 12_000 },
      400,
    );
    expect(peak).toBeLessThan(0.9);
    expect(mean(levels)).toBeGreaterThan(-22);
    expect(Math.max(...levels)).toBeLessThan(-10);
  });

  test('a browser that cannot suspend a render, as Firefox cannot, makes the same mix', async () => {
    const take: Take = { ...ENDLESS, lengthMs: 9000, without: 'effects' };
    const inStretches = await measure(take, 1000);
    const suspend = await page.evaluateHandle(() => OfflineAudioContext.prototype.suspend);
    await page.evaluate(() => delete OfflineAudioContext.prototype.suspend);
    const atOnce = await measure(take, 1000);
    await suspend.evaluate((suspend) => void Object.assign(OfflineAudioContext.prototype, { suspend }));
    for (const [at, level] of atOnce.levels.entries())
      expect(Math.abs(level - inStretches.levels[at])).toBeLessThan(0.5);
  });

  test('a pause takes the music down by 30 LU within a second', async () => {
    const { levels } = await measure(
      { ...ENDLESS, lengthMs: 5000, pausesAtMs: 3000, without: 'effects' },
      500,
    );
    expect(levels[5] - levels[8]).toBeGreaterThan(30);
  });
});
