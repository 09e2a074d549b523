import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Clip } from '@hoofbeat/kit/sound/bank.ts';
import type * as MixerModule from '@hoofbeat/kit/sound/mixer.ts';
import { type Voice, voiceOf } from '@hoofbeat/kit/sound/voices.ts';
import knight from '@hoofbeat/knight/sounds.json';
import type { Browser, Page } from 'playwright-core';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from './chromium.fixture.ts';

declare const sound: typeof MixerModule;

let modules: ViteDevServer;
let browser: Browser;
let page: Page;

// The sound modules are served as they are, to a blank page.
beforeAll(async () => {
  modules = await createServer({
    configFile: false,
    root: join(import.meta.dirname, '../../packages/kit'),
    appType: 'custom',
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    cacheDir: join(tmpdir(), 'hoofbeat-sound-cache'),
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  modules.middlewares.use('/blank', (_, response) => response.setHeader('content-type', 'text/html').end());
  await modules.listen();
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`${modules.resolvedUrls?.local[0]}blank`);
  await page.evaluate("import('/src/sound/mixer.ts').then((module) => { window.sound = module; })");
});
afterAll(async () => {
  await browser?.close();
  await modules?.close();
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
