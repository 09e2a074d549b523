import { readFileSync } from 'node:fs';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { formatDuration } from '../../apps/client/src/replay/time.ts';
import { badFiles } from '../server/replay-files.fixture.ts';
import { hoofbeat } from '../server/server.fixture.ts';
import { boardReady, frames, useSite, withPixels } from './browser.fixture.ts';
import { expectScore, positionOf, quietFrom, scoreAt, storeRun, timeline } from './replay.fixture.ts';

const site = useSite({ makesSound: true });
let seed = 0;
const store = (game: string, mode: string, choices = {}) =>
  storeRun(site.server.dataDir, game, mode, { seed: ++seed, ...choices });

async function watch(path: string): Promise<Page> {
  const page = await site.visit(`replays/${path}`);
  await boardReady(page);
  return page;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const gap = (page: Page) => page.getByRole('region', { name: 'The race' });
const result = (page: Page) => page.getByRole('region', { name: 'Result' });

async function picture(page: Page): Promise<string> {
  await frames(page);
  const { x, y, width, height } = await page.locator('.board canvas').boundingBox();
  // The browser smooths the rounded corners differently from one paint to the next.
  const clip = { x: x + 12, y: y + 12, width: width - 24, height: height - 24 };
  return (await withPixels(page, () => page.screenshot({ caret: 'initial', clip }))).toString('base64');
}

test('dragging, keys and marks move along a run in both directions', async () => {
  const replay = await store('knight', 'endless', { samples: [[1000, Track.mark, 0]] });
  const { durationMs } = replay.result;
  const page = await watch(`${replay.header.id}?t=0`);
  const { x, y, width } = await timeline(page).boundingBox();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  for (const share of [0.9, 0.2]) {
    await page.mouse.move(x + width * share, y + 10);
    const atMs = await positionOf(page);
    expect(atMs / durationMs).toBeCloseTo(share, 1);
    await expectScore(page, scoreAt(replay, atMs));
  }
  await page.mouse.up();

  const presses = [
    ['End', durationMs],
    ['Home', 0],
    ['KeyL', 10_000],
    ['ArrowLeft', 5000],
    ['Period', 5100],
    ['Comma', 5000],
    ['Digit0', 0],
    ['Shift+ArrowRight', 1000],
  ];
  for (const [key, atMs] of presses) {
    await page.keyboard.press(key);
    expect([key, await positionOf(page)]).toEqual([key, atMs]);
  }
  const mark = page.locator('.transport-mark');
  expect(await mark.textContent()).toBe('Marked by the player');
  await button(page, 'Next mark').click();
  await expect.poll(() => mark.locator('.sprite').count()).toBe(1);
  await button(page, 'Previous mark').click();
  expect(await positionOf(page)).toBe(1000);

  for (let press = 0; press < 5; press++) await page.keyboard.press('Shift+Period');
  await expect.poll(() => page.getByLabel('Speed').inputValue()).toBe('8');
  await page.keyboard.press('Space');
  await expect.poll(() => positionOf(page)).toBe(durationMs);
  await expectScore(page, replay.result.scores[0]);
});

test.for([
  ['knight', 'endless', 'snake', 'classic'],
  ['snake', 'arena', 'words', 'duel'],
  ['words', 'solo', 'knight', 'campaign'],
])(
  '%s %s looks the same by any route, also after watching %s %s',
  async ([game, mode, otherGame, otherMode]) => {
    const [a, b] = [await store(game, mode), await store(otherGame, otherMode)];
    const atMs = Math.floor(a.result.durationMs / 2);
    const path = `${a.header.id}?t=${atMs / 1000}`;
    const page = await watch(path);
    const first = await picture(page);

    // Playing leaves effects in the air, which a seek must clear away.
    await page.getByLabel('Speed').selectOption('4');
    await button(page, 'Play the replay').click();
    await expect.poll(() => positionOf(page)).toBeGreaterThan(Math.min(atMs + 3000, a.result.durationMs - 1));
    await button(page, 'Step back').click();
    expect(await picture(page)).not.toBe(first);
    await timeline(page).fill(String(atMs));
    expect(await picture(page)).toBe(first);

    for (const [to, name] of [
      [b.header.id, otherGame],
      [path, game],
    ]) {
      await page.evaluate((to) => {
        history.pushState(null, '', `replays/${to}`);
        dispatchEvent(new PopStateEvent('popstate'));
      }, to);
      await page.locator(`.board[data-game="${name}"]`).waitFor();
      await boardReady(page);
    }
    expect(await picture(page)).toBe(first);
  },
);

test('bots are told apart, and their names follow a change of language', async () => {
  const page = await watch(`${(await store('snake', 'arena')).header.id}?t=1`);
  await page.locator('.language-picker select').selectOption('ru');
  for (const names of ['.snake-seats span', '.replay-result bdi'])
    await expect
      .poll(async () => (await page.locator(names).allTextContents()).sort())
      .toEqual(['Бот 1', 'Бот 2', 'Бот 3', 'Бот 4']);
});

test('a link opens paused at its moment', async () => {
  const replay = await store('knight', 'daily');
  const page = await watch(replay.header.id);
  await button(page, 'Link').click();
  await timeline(page).fill('21345');
  await page.goto(await page.getByLabel('Link to 0:21.3').inputValue());
  await boardReady(page);
  expect(await positionOf(page)).toBe(21_345);
  await expectScore(page, scoreAt(replay, 21_345));
  await page.goto(`replays/${replay.header.id}?t=99:00`);
  await boardReady(page);
  expect(await positionOf(page)).toBe(replay.result.durationMs);
});

test("Knight's aim trail shows on the board", async () => {
  const replay = await store('knight', 'endless');
  const page = await watch(`${replay.header.id}?t=5`);
  const unaimed = await picture(page);
  await page.getByRole('link', { name: 'Open a file' }).click();
  const buffer = Buffer.from(writeReplay({ ...replay, samples: [[4000, Track.aim, 27]] }));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'aimed.hoof', mimeType: '', buffer });
  await boardReady(page);
  await button(page, 'Step back').click();
  await timeline(page).fill('5000');
  expect(await picture(page)).not.toBe(unaimed);
});

test('taking over plays on from that moment, and stores nothing', async () => {
  const replay = await store('snake', 'classic', { level: 'hard' });
  const page = await watch(`${replay.header.id}?t=30`);
  const writes = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  page.on('websocket', (socket) => writes.push(socket.url()));
  await button(page, 'Take over').click();
  await page.getByText('You took over at 0:30').waitFor();
  await expectScore(page, scoreAt(replay, 30_000));
  // Left alone, the snake crashes where the recorded one went on.
  await result(page).getByText(/short/).waitFor();
  expect(await result(page).textContent()).toContain(`Bot scored ${replay.result.scores[0]}`);
  await button(page, 'Try again').click();
  await page.locator('.room-countdown').waitFor();
  await button(page, 'Back to the replay').click();
  expect(await positionOf(page)).toBe(30_000);
  expect(writes).toEqual([]);
});

test('a take-over just before the crash begins earlier, and Back leads from it to the replay', async () => {
  const { header, result: stored } = await store('snake', 'classic', { level: 'hard', lengthMs: 20_000 });
  const atMs = stored.durationMs - 100;
  const page = await watch(`${header.id}?t=${atMs / 1000}`);
  const startsEarlier = () => page.getByText(`You took over at ${formatDuration(atMs - 2900)}`).waitFor();
  await button(page, 'Take over').click();
  await startsEarlier();
  await page.goBack();
  expect(await positionOf(page)).toBe(atMs);
  await page.goForward();
  await page.reload();
  await startsEarlier();
  await button(page, 'Back to the replay').click();
  expect(await positionOf(page)).toBe(atMs);
});

test('Space plays after a click on any control, and presses a button that Tab has reached', async () => {
  const page = await watch(`${(await store('knight', 'endless')).header.id}?t=0`);
  const clicked = [
    button(page, 'Link'),
    button(page, 'Copy'),
    button(page, 'Clip'),
    page.getByRole('slider', { name: 'Start' }),
    page.getByRole('link', { name: 'Save' }),
    page.getByText('Keys', { exact: true }),
    timeline(page),
  ];
  for (const control of clicked) {
    await control.click();
    await page.keyboard.press('Space');
    await button(page, 'Pause').waitFor();
    await page.keyboard.press('KeyK');
    await button(page, 'Play the replay').waitFor();
    await page.keyboard.press('Digit0');
  }
  await button(page, 'Link').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect.poll(() => button(page, 'Clip').getAttribute('aria-expanded')).toBe('false');
  expect(await positionOf(page)).toBe(0);
});

test('marks never cover each other, at any width', async () => {
  const samples = Array.from({ length: 40 }, (_, index) => [1000 + index * 700, Track.mark, 0]);
  const page = await watch(`${(await store('knight', 'endless', { samples })).header.id}?t=0`);
  for (const width of [900, 320]) {
    await page.setViewportSize({ width, height: 600 });
    await frames(page);
    const boxes = await page
      .locator('.timeline-pins > span')
      .evaluateAll((pins) => pins.map((pin) => pin.getBoundingClientRect().toJSON()));
    boxes.sort((a, b) => a.left - b.left);
    expect(boxes.length).toBeGreaterThan(3);
    expect(boxes.slice(1).filter(({ left }, index) => left < boxes[index].right)).toEqual([]);
  }
});

test("a stored run shows the server's places and ending, where they are not the rules' own", async () => {
  const page = await site.newVisitor();
  for (const [game, mode, official, rows, ending] of [
    ['words', 'duel', { places: [2, 1], ending: 'forfeited' }, ['1Bot 2', '2Bot 1'], /Bot 1. left the game/],
    ['words', 'duel', { places: [1, 1], ending: 'called-off' }, ['Bot 1', 'Bot 2'], /called off/],
    ['snake', 'arena', { places: [4, 1, 3, 2] }, ['1Bot 2', '2Bot 4', '3Bot 3', '4Bot 1'], /·/],
    ['knight', 'endless', { ending: 'timed-out' }, ['Bot'], /Timed out/],
  ] as const) {
    await page.goto(`replays/${(await store(game, mode, { official, lengthMs: 10_000 })).header.id}?t=0`);
    await expect.poll(() => page.locator('.replay-result dt').allTextContents()).toEqual(rows);
    expect(await page.locator('.replay-result > .muted').textContent()).toMatch(ending);
  }
});

test('a Words run that is taken over still has its dictionary, and a duel cannot be taken over', async () => {
  const [solo, duel] = [await store('words', 'solo'), await store('words', 'duel')];
  const page = await watch(`${solo.header.id}?t=0`);
  await page.keyboard.press('KeyT');
  await page.getByLabel('Your word').fill('zzxq');
  await page.keyboard.press('Enter');
  await page.getByText('is not in the dictionary').waitFor();
  await page.getByLabel('Your word').fill('Cat');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('.words-history').getByRole('listitem').count()).toBe(1);
  await page.goto(`replays/${duel.header.id}`);
  await boardReady(page);
  expect(await button(page, 'Take over').count()).toBe(0);
});

test('a past daily is raced in the page alone, against its ghost', async () => {
  const replay = await store('knight', 'daily', { level: 'fast' });
  const page = await watch(`${replay.header.id}?t=0`);
  await page.getByRole('link', { name: 'Race' }).click();
  await page.getByText('A race on the daily of Jan 1, 2000').waitFor();
  await boardReady(page);
  await gap(page).getByText('Tied').waitFor();
  await page.keyboard.press('KeyQ');
  await gap(page)
    .getByText(/\d+ behind/)
    .waitFor();
  expect(page.url()).toMatch(/\/race$/);
});

test('a saved file opens again, picked or dropped, and is only watched', async () => {
  const [replay, other] = [await store('snake', 'daily'), await store('knight', 'endless')];
  const page = await watch(`${replay.header.id}?t=0`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`snake-${replay.header.id}.hoof`);
  expect(await hoofbeat(['verify', await download.path()])).toMatchObject({ code: 0 });

  await page.getByRole('link', { name: 'Open a file' }).click();
  await page.getByLabel('Choose a file').setInputFiles(await download.path());
  await page.getByText('only watched, never ranked').waitFor();
  await boardReady(page);
  await page.keyboard.press('End');
  await expectScore(page, replay.result.scores[0]);
  expect(await page.getByRole('link', { name: 'Race' }).count()).toBe(0);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'run.hoof'));
      return transfer;
    },
    [...writeReplay(other)],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByRole('heading', { name: 'Knight vs Pawns' }).waitFor();
  await page.keyboard.press('End');
  await expectScore(page, other.result.scores[0]);
});

test('a bad file is not played, and the page says why', async () => {
  const page = await site.visit('replays');
  for (const { name, bytes, cause } of badFiles(await store('snake', 'classic'))) {
    await page.getByLabel('Choose a file').setInputFiles({ name, mimeType: '', buffer: bytes });
    expect(await page.getByRole('alert').filter({ hasText: name }).textContent()).toMatch(cause);
  }
  expect(await page.locator('.board').count()).toBe(0);
});

test('a clip has the length of its range, moves, sounds and plays to its end', async () => {
  const replay = await store('knight', 'endless', { level: 'fast' });
  const page = await watch(`${replay.header.id}?t=20`);
  await page.keyboard.press('KeyI');
  await page.getByRole('slider', { name: 'End' }).fill('210');
  await withPixels(page, async () => {
    await button(page, 'Make a 1 s video').click();
    await page.locator('video').waitFor();
  });
  const seen = await page.locator('video').evaluate(async (video: HTMLVideoElement) => {
    const after = (type: string) => new Promise((go) => video.addEventListener(type, go, { once: true }));
    function board() {
      const context = new OffscreenCanvas(64, 64).getContext('2d');
      context.drawImage(video, 0, 0, 64, 64);
      return context.getImageData(0, 12, 64, 40).data;
    }
    await video.play();
    await after('ended');
    const last = board();
    video.currentTime = 0;
    await after('seeked');
    const first = board();
    return {
      seconds: video.duration,
      shades: new Set(first).size,
      moved: first.filter((value, index) => Math.abs(value - last[index]) > 40).length,
    };
  });
  expect(seen.seconds).toBeCloseTo(1, 0);
  expect(seen.shades).toBeGreaterThan(100);
  expect(seen.moved).toBeGreaterThan(20);

  expect(await page.locator('.replay-silent').count()).toBe(0);

  // The clip and its range outlast the other panel, and a take-over.
  await timeline(page).fill('40000');
  // The item Link has a button too.
  for (const name of ['Link', 'Take over', 'Back to the replay', 'Clip'])
    await button(page, name).first().click();
  expect(await page.getByRole('slider', { name: 'End' }).inputValue()).toBe('210');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save the video' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/-20s\.mp4$/);
  const loudest = await page.evaluate(
    async (bytes) => {
      const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(
        Uint8Array.from(bytes).buffer,
      );
      return sound.getChannelData(0).reduce((most, value) => Math.max(most, value));
    },
    [...readFileSync(await download.path())],
  );
  expect(loudest).toBeGreaterThan(0.01);
});

test('a clip has music unless that is switched off, and one that would be silent says so, and why', async () => {
  const replay = await storeRun(site.server.dataDir, 'snake', 'classic', { seed: 1000 });
  const page = await watch(`${replay.header.id}?t=${(quietFrom(replay, 600) + 550) / 1000}`);
  async function isFilmedSilent(): Promise<boolean> {
    await page.keyboard.press('KeyI');
    await page.getByRole('slider', { name: 'End' }).waitFor();
    await page.keyboard.press('KeyO');
    await button(page, 'Make a 0.5 s video').click();
    await page.locator('video').waitFor();
    return page.getByText('Nothing sounds in this part').isVisible();
  }
  expect(await isFilmedSilent()).toBe(false);
  await page.evaluate(() => localStorage.setItem('hoofbeat.music-volume', '0'));
  await page.reload();
  await boardReady(page);
  expect(await isFilmedSilent()).toBe(true);

  // As in Safari before 26.
  await page.addInitScript(() => delete window.AudioEncoder);
  await page.reload();
  await button(page, 'Clip').click();
  await page.getByText('This browser cannot record sound').waitFor();
});
