import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, frames, useSite } from './browser.fixture.ts';
import { findProp } from './props.fixture.ts';
import { storeRun } from './replay.fixture.ts';

const site = useSite({
  makesSound: true,
  browserArgs: ['--autoplay-policy=document-user-activation-required'],
});

/** Tells by the console what the page's audio does, since a script that asked would count as a gesture. */
async function listenTo(page: Page): Promise<string[]> {
  const heard: string[] = [];
  page.on('console', (message) => heard.push(message.text()));
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: GainNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode) {
        const context = this.context as AudioContext;
        const meter = connect.call(this, new AnalyserNode(context, { fftSize: 32768 }));
        const samples = new Float32Array(meter.fftSize);
        setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          console.log(context.state === 'running' ? (samples.some(Boolean) ? 'sound' : 'silence') : 'asleep');
        }, 50);
        addEventListener('interrupt', () => context.suspend());
      }
      return connect.call(this, target);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      console.log('voice');
      start.apply(this, times);
    };
    new MutationObserver(() => {
      if (document.querySelector('[data-item="heart"]')) console.log('picked up');
    }).observe(document, { childList: true, subtree: true });
  });
  return heard;
}

async function hears(heard: string[], what: string): Promise<void> {
  heard.length = 0;
  await expect.poll(() => heard).toContain(what);
}

test('audio starts on the first gesture, with no backlog, and comes back after a suspension', async () => {
  const page = await site.newVisitor();
  const heard = await listenTo(page);
  await page.goto('/lab/heart');
  await hears(heard, 'asleep');
  await hears(heard, 'picked up');
  expect(heard).not.toContain('voice');

  await page.keyboard.press('x');
  await hears(heard, 'sound');
  await page.evaluate(() => dispatchEvent(new Event('interrupt')));
  await hears(heard, 'asleep');
  await page.mouse.click(2, 300);
  await hears(heard, 'sound');
});

/** Pauses a board, and has `act` run in the page once its audio is suspended and no gesture is fresh. */
async function afterSuspension(act: (feed) => void, { mutes = false } = {}): Promise<string[]> {
  const page = await site.newVisitor();
  const heard = await listenTo(page);
  await page.goto('/lab/heart');
  await boardReady(page);
  await page.keyboard.press('x');
  await hears(heard, 'sound');
  if (mutes) await page.getByRole('button', { name: 'Mute' }).click();
  await page.evaluate(`window.act = ${act}, 0`);
  const feed = await page.evaluateHandle(findProp, 'feed');
  await feed.evaluate((feed) => {
    const { suspend } = AudioContext.prototype;
    AudioContext.prototype.suspend = async function () {
      await suspend.call(this);
      while (navigator.userActivation.isActive) await new Promise((resolve) => setTimeout(resolve, 100));
      console.log('suspended');
      window.act(feed);
    };
  });
  await page.keyboard.press('p');
  await expect.poll(() => heard).toContain('suspended');
  return heard;
}

test('audio is suspended beside a still board, and a sound such as a call brings it back', async () => {
  const heard = await afterSuspension((feed) => feed.sound({ kind: 'countdown' }));
  await expect.poll(() => heard.slice(heard.indexOf('suspended'))).toContain('sound');
});

test('a board that moves again brings audio back with no sound, as its music needs', async () => {
  const playOn = () => document.querySelector<HTMLElement>('.lab-deck .primary').click();
  await hears(await afterSuspension(playOn, { mutes: true }), 'silence');
});

test('mute and volume are remembered', async () => {
  const page = await site.visit('/lab/heart?paused');
  const volume = page.getByRole('slider', { name: 'Volume' });
  await volume.fill('0.3');
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Unmute' }).click();
  expect(await volume.inputValue()).toBe('0.3');
});

test('mute silences the page and unmute brings it back, also where storage is blocked', async () => {
  const page = await site.newVisitor();
  const heard = await listenTo(page);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('/lab/heart');
  await boardReady(page);
  await page.getByRole('button', { name: 'Mute' }).click();
  await frames(page);
  await hears(heard, 'silence');
  await hears(heard, 'picked up');
  expect(heard).not.toContain('sound');
  await page.getByRole('button', { name: 'Unmute' }).click();
  await hears(heard, 'sound');
});

/** As the settings page would from another tab. */
const setVolume = (page: Page, name: 'effects' | 'music', level: number) =>
  page.evaluate(
    ([key, level]) => {
      localStorage.setItem(key, level);
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    [`hoofbeat.${name}-volume`, String(level)],
  );

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('music is fetched once the board can be played, has its own volume, and stops in a hidden tab', async () => {
  const page = await site.newVisitor();
  const heard = await listenTo(page);
  const wasBusy: boolean[] = [];
  await page.route('**/assets/music-*.js', async (route) => {
    wasBusy.push((await page.locator('.screen[aria-busy="false"]').count()) === 0);
    await route.continue();
  });
  await page.goto('/play/words/solo');
  await boardReady(page);
  await setVolume(page, 'effects', 0);
  await page.keyboard.press('x');
  await hears(heard, 'sound');
  expect(new Set(wasBusy)).toEqual(new Set([false]));

  await setHidden(page, true);
  await hears(heard, 'silence');
  await setHidden(page, false);
  await hears(heard, 'sound');
  await setVolume(page, 'music', 0);
  await hears(heard, 'silence');
  await setVolume(page, 'effects', 1);
  await page.keyboard.press('x');
  await hears(heard, 'sound');
});

test("a replay's music stops with it, and ends with its page", async () => {
  const { header } = await storeRun(site.server.dataDir, 'knight', 'endless', { level: 'person' });
  const page = await site.newVisitor({ viewport: { width: 480, height: 480 } });
  const heard = await listenTo(page);
  await page.goto(`/replays/${header.id}?t=5`);
  await boardReady(page);
  await setVolume(page, 'effects', 0);
  for (const expected of ['sound', 'silence', 'sound']) {
    await page.keyboard.press('Space');
    await hears(heard, expected);
  }
  await page.locator('.site-name').click();
  await hears(heard, 'silence');
});
