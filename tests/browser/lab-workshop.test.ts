import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import type { Page } from 'playwright-core';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { copyCheckout } from '../arcade/checkout.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, frames, useSite } from './browser.fixture.ts';
import { findLayoutFaults } from './layout.fixture.ts';

const checkout = join(import.meta.dirname, '../..');
const site = useSite({ makesSound: true });
/** The workshop writes to the project, so it is given a copy. */
let copy = '';
let devServer: ViteDevServer;
let url = '';

const inPackages = (path: string) => join(copy, 'packages', path);
const BANK = 'knight/sounds.json';
const read = (path: string) => readFileSync(inPackages(path), 'utf8');
const edit = (path: string, change: (text: string) => string) =>
  writeFileSync(inPackages(path), change(read(path)));

beforeAll(async () => {
  copy = copyCheckout();
  const { loadArcade } = await import(join(copy, 'packages/builder/src/arcade.ts'));
  const { clientConfig } = await import(join(copy, 'packages/builder/src/client-config.ts'));
  devServer = await createServer({
    ...clientConfig(await loadArcade(copy)),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, fs: { allow: [copy, checkout] } },
  });
  await devServer.listen();
  url = new URL(devServer.resolvedUrls?.local[0] ?? '').origin;
});

afterAll(async () => {
  await devServer?.close();
  rmSync(copy, { recursive: true, force: true });
});

async function open(item: string): Promise<Page> {
  const page = await site.visit(`/lab/${item}?paused`, { baseURL: url });
  await boardReady(page);
  return page;
}

async function save(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('All saved').waitFor();
}

/** A tenth of a second of a sawtooth, in 8 bits at 8 kHz. */
function wav(): Buffer {
  const head =
    'RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x20\x03\0\0';
  return Buffer.concat([
    Buffer.from(head, 'latin1'),
    Buffer.from(Array.from({ length: 800 }, (_, at) => at * 8)),
  ]);
}

test('a gain, a delay, an imported clip and a done mark survive a reload, and nothing else changes', async () => {
  edit(BANK, (text) => text.replace('"boom-blast": {', '"boom-blast": { "remark": "keep me",'));
  edit('knight/lab.json', (text) => text.replace('{', '{ "remark": "keep me",'));
  const expected = JSON.parse(read(BANK));
  const page = await open('boom');
  const played = page.waitForResponse(/assets.sounds.boom-blast/);
  const gain = page.getByRole('slider', { name: 'Gain of boom' });
  const blast = page.getByRole('group', { name: 'boom-blast' });
  const delay = blast.getByRole('slider', { name: 'Delay' });
  const done = page.getByRole('checkbox', { name: 'Done' });

  await gain.fill('0.35');
  await delay.fill('-40');
  const source = join(copy, 'Bang!.WAV');
  writeFileSync(source, wav());
  utimesSync(source, new Date(), new Date('2021-03-04T12:00Z'));
  await blast.getByLabel('Drop or choose').setInputFiles(source);
  const file = (await blast.getByText(/^boom-blast-\w+\.wav$/).textContent()) ?? '';
  expect((await played).headers()['content-type']).toBe('audio/wav');
  await save(page);
  await done.click();
  await expect.poll(() => JSON.parse(read('knight/lab.json'))).toEqual({ remark: 'keep me', done: ['boom'] });

  await page.reload();
  expect([await gain.inputValue(), await delay.inputValue()]).toEqual(['0.35', '-40']);
  await expect.poll(() => done.isChecked()).toBe(true);
  await blast.getByText('From Bang!.WAV, dated 2021-03-04').waitFor();
  expect(await (await page.request.get(`/assets/sounds/${file}`)).body()).toEqual(wav());
  expected.bindings['fired item=boom'].play.boom = 0.35;
  Object.assign(expected.clips['boom-blast'], {
    delayMs: -40,
    file,
    source: { name: 'Bang!.WAV', date: '2021-03-04' },
  });
  expect(JSON.parse(read(BANK))).toEqual(expected);

  const files = () => readdirSync(inPackages('knight/sounds'));
  writeFileSync(inPackages('knight/sounds/by-hand.wav'), wav());
  for (const kept of [file, 'by-hand.wav'])
    await fetch(`${url}/__workshop/knight/clips/${kept}`, { method: 'DELETE', headers: { origin: url } });
  expect(files()).toEqual([file, 'by-hand.wav']);
  await blast.getByRole('button', { name: 'Remove the file' }).click();
  await save(page);
  await expect.poll(files).toEqual(['by-hand.wav']);
});

test('a borrowed sound names its origin, Revert forgets it, and a file that is no sound is refused', async () => {
  const page = await open('dagger');
  await page.getByRole('combobox', { name: 'Add a moment' }).selectOption('bell');
  await page.getByRole('group', { name: 'bell' }).getByText('Borrowed from fired item=bell').waitFor();
  await page.getByRole('button', { name: 'Revert' }).click();
  await page.getByRole('group', { name: 'bell' }).waitFor({ state: 'detached' });

  await page
    .getByLabel('Drop or choose')
    .first()
    .setInputFiles({ name: 'notes.mp3', mimeType: '', buffer: Buffer.from('la') });
  await page.getByText('notes.mp3 is not a sound').waitFor();
});

test('F3 opens the bank on any page, where a moment is made, changed and deleted', async () => {
  const before = read('snake/sounds.json');
  const bank = () => JSON.parse(read('snake/sounds.json'));
  const page = await site.visit('/settings', { baseURL: url });
  const field = (name: string) => page.getByRole('dialog').getByLabel(name, { exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function enter(name: string, text: string): Promise<void> {
    await field(name).fill(text);
    await page.keyboard.press('Enter');
  }
  await page.getByRole('slider').first().focus();
  await page.keyboard.press('F3');
  await field('Game').selectOption('snake');
  await page.getByText('walls-warn').waitFor();

  await field('New moment').fill('eat');
  await enter('Its trigger', 'end');
  await page.getByText('The name eat is taken').waitFor();
  await enter('New moment', 'ding');
  await enter('Name of ding', 'dong');
  await enter('Trigger of dong', 'end ending=time-up');
  await field('Add a clip').selectOption('eat-ring');
  await press('New clip');
  await press('Remove ding');
  await field('Cut off a moment').selectOption('eat');
  await save(page);
  expect(bank().bindings['end ending=time-up']).toEqual({ play: { dong: 1 }, stop: ['eat'] });
  expect(bank().moments.dong).toEqual(['eat-ring', 'dong']);

  await press('Let eat play on');
  await press('Delete dong');
  await save(page);
  expect(read('snake/sounds.json')).toBe(before);
  await page.keyboard.press('F3');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test("an item's panel and the whole bank fit a phone and a desktop, and pass axe", async () => {
  const page = await open('boom');
  async function expectNoFaults(): Promise<void> {
    expect(await axeViolations(page)).toEqual([]);
    // What scrolls is not cut off, and the bank is meant to lie over the page.
    await page.addStyleTag({
      content: `.lab-rail, .workshop-bank { overflow: visible !important }
        body:has(.workshop-bank) > :not(aside) { display: none }`,
    });
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 1440, height: 900 },
    ]) {
      await page.setViewportSize(viewport);
      await frames(page);
      expect(await page.evaluate(findLayoutFaults, { ...viewport, rims: {} })).toEqual([]);
    }
  }
  await page.getByRole('slider', { name: 'Gain of boom' }).waitFor();
  await expectNoFaults();

  await page.goto('/nowhere');
  await page.getByRole('heading').waitFor();
  await page.keyboard.press('F3');
  await page.getByRole('searchbox').fill('stone-crumble');
  await page.locator('.workshop-binding summary').first().click();
  await expectNoFaults();
});

test('edits to a show, the view and the bank appear in the open scene', async () => {
  const page = await open('lightning');
  let loads = 0;
  page.on('load', () => loads++);
  const said: string[] = [];
  page.on('console', (message) => said.push(message.text()));

  const act = "{ leadMs: 0, play: () => console.log('the new show') }";
  edit(
    'knight/view/shows/spread.ts',
    (text) => `${text}\nObject.assign(spread, { lightning: { fired: [${act}] } });`,
  );
  await page.keyboard.press('p');
  await expect.poll(() => said).toContain('the new show');

  edit('knight/view/index.ts', (text) => text.replace('  Hud,', "  Hud: () => 'the new view',"));
  await page.getByText('the new view').waitFor();

  edit(BANK, (text) => text.replace(/"lightning": [\d.]+/, '"lightning": 1.85'));
  await expect.poll(() => page.getByRole('slider', { name: 'Gain of lightning' }).inputValue()).toBe('1.85');
  expect(loads).toBe(0);
});

test("every item's links lead to its own line of rules, show and scenario", async () => {
  for (const id of ITEM_IDS) {
    const places: Record<string, string> = await (
      await fetch(`${url}/__workshop/knight/sources/${id}`)
    ).json();
    expect(Object.keys(places), id).toEqual(['rules', 'show', 'scenario']);
    for (const place of Object.values(places)) {
      const [, file = '', line] = /(.*):(\d+)$/.exec(place) ?? [];
      expect(readFileSync(file, 'utf8').split('\n')[Number(line) - 1]).toContain(id);
    }
  }
});

const JSON_BODY = 'application/json';
const FILE_BODY = 'application/octet-stream';
const volume = (value: unknown) => JSON.stringify({ clips: { bell: { volume: value } } });

test.each([
  ['another origin', 403, 'PATCH knight/sounds', JSON_BODY, volume(1), 'http://127.0.0.1:1'],
  ['no origin', 403, 'PUT knight/done/bell', JSON_BODY, 'true', ''],
  ['a value out of range', 400, 'PATCH knight/sounds', JSON_BODY, volume(7)],
  ['a change that is too large', 413, 'PATCH knight/sounds', JSON_BODY, volume('x'.repeat(300_000))],
  ['an unknown game', 400, 'PATCH ..%2Flab/sounds', JSON_BODY, volume(1)],
  ['a path for a name', 400, 'POST knight/clips/..%2F..%2Fbell', FILE_BODY, wav()],
  ['a path for a file', 400, 'DELETE knight/clips/..%2Fsounds.json', JSON_BODY, '{}'],
  ['a file that is no sound', 415, 'POST knight/clips/bell', FILE_BODY, '<script>'],
  ['a file that is too large', 413, 'POST knight/clips/bell', FILE_BODY, Buffer.concat([wav()], 2 ** 21 + 1)],
])('%s is refused, and nothing is written', async (_, status, route, type, body, origin = url) => {
  const project = () => [
    readdirSync(inPackages(''), { recursive: true }),
    read(BANK),
    read('knight/lab.json'),
  ];
  const before = project();
  const [method, path] = route.split(' ');
  const headers = { 'content-type': type, ...(origin && { origin }) };
  const response = await fetch(`${url}/__workshop/${path}`, { method, headers, body });
  expect(response.status).toBe(status);
  expect(project()).toEqual(before);
});
