import cards from '@hoofbeat/knight/locales/cards.en.json';
import texts from '@hoofbeat/knight/locales/en.json';
import { type Commit, sale } from '@hoofbeat/knight/rules/commit.ts';
import { BOSS_IDS } from '@hoofbeat/knight/rules/ids.ts';
import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';
import { readPlacement } from '@hoofbeat/knight/scenes/position.ts';
import { FIELD, SIZE } from '@hoofbeat/knight/view/layout.ts';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/client/src/i18n/languages.ts';
import { axeViolations } from './axe.fixture.ts';
import { button, PHONE } from './browser.fixture.ts';
import { byKeys, byTouch, locateSquares, openShop } from './knight.fixture.ts';
import type { Staging } from './knight-rig/rig.ts';
import { useRig } from './knight-rig.fixture.ts';
import { findLayoutFaults, PHONE_SIZES } from './layout.fixture.ts';

const openRig = useRig(0.5);

/** A folder for pictures of the longest cards, in every language and size. */
const { LAYOUT_PICTURES } = process.env;

const squareOf = (name: string): number => readPlacement(name).square;
const sceneOf = (page: Page) => page.evaluate(() => window.rig.feed.frame.scene as Scene);
const play = (page: Page, durationMs: number) => page.evaluate((ms) => window.rig.play(ms, 20), durationMs);
const notices = (page: Page) => page.locator('.knight-notices');
const idsOf = ({ items }: Scene): string[] => items.map(({ id }) => id);

const start = (page: Page, staging: Partial<Staging> = {}) =>
  page.evaluate((staging) => window.rig.start({ seed: 1, mode: 'campaign', ...staging }), staging);
const arrange = (page: Page, board: string, drops = []) =>
  page.evaluate(({ board, drops }) => window.rig.arrange(board, drops), { board, drops });
const clearStage = (page: Page, stage: number, changes = {}) =>
  page.evaluate(({ stage, changes }) => window.rig.clearStage(stage, changes), { stage, changes });

/** The mean red, green and blue of a square's middle. */
async function colourOf(page: Page, square: number): Promise<number[]> {
  const { x, y } = (await locateSquares(page))(square);
  const picture = await page.screenshot({ clip: { x: x - 6, y: y - 6, width: 12, height: 12 } });
  return (await sharp(picture).stats()).channels.map(({ mean }) => mean);
}

/** The board's own squares are a bluish grey, and every mark of a boss is redder than it is green. */
async function isMarked(page: Page, square: number): Promise<boolean> {
  const [red, green] = await colourOf(page, square);
  return red > green;
}

describe.each([
  { name: 'touch, upright', hand: byTouch, screen: { ...PHONE, viewport: { width: 320, height: 568 } } },
  { name: 'touch, sideways', hand: byTouch, screen: { ...PHONE, viewport: { width: 568, height: 320 } } },
  { name: 'keys', hand: byKeys, screen: {} },
])('by $name', ({ hand, screen }) => {
  async function open(staging?: Partial<Staging>) {
    const page = await openRig(screen);
    await start(page, staging);
    /** Makes a commit, and lets a hop land. */
    async function act(commit: Commit): Promise<Scene> {
      await hand(page, commit, await sceneOf(page));
      await play(page, 350);
      return sceneOf(page);
    }
    return { page, act };
  }

  test("a drop's three cards show while the clock runs, and landing on one takes it alone", async () => {
    const { page, act } = await open();
    await arrange(page, 'Nd3 Db5 De5 Dh5', ['sword', 'dart', 'bee']);
    const names = await page.locator('.knight-choice li strong').allTextContents();
    expect(names).toEqual([cards.items.sword.name, cards.items.dart.name, cards.items.bee.name]);
    await notices(page).getByText(texts.choice).waitFor();
    const before = idsOf(await sceneOf(page));
    const scene = await act(squareOf('e5'));
    expect(idsOf(scene)).toEqual([...before, 'dart']);
    expect(scene.pieces).toEqual([]);
    expect(await page.locator('.knight-choice').count()).toBe(0);
  });

  test('the shop buys, heals, rerolls, and sells what has no slot before the next stage', async () => {
    const { page, act } = await open({ items: ITEM_IDS.slice(-11) });
    await clearStage(page, 2, { lives: 1, purse: 200 });
    await (await openShop(page)).getByText(texts.bosses.rook.text).waitFor();
    const { card, items } = await sceneOf(page);
    expect(items).toHaveLength(12);
    expect((await act('heal')).lives).toBe(2);
    const { offers } = (await act('reroll')).card;
    expect(offers).not.toEqual(card.offers);
    expect(idsOf(await act('buy1'))).toContain(offers[1].item);

    await page.getByText('Only 12 items go on.').waitFor();
    expect(await button(page, 'Begin stage 3').isDisabled()).toBe(true);
    const [sold] = card.sales;
    const scene = await act(sale(sold.item));
    expect(idsOf(scene)).not.toContain(sold.item);
    expect(scene.campaign.gold).toBe(200 - card.healPrice - card.rerollPrice - offers[1].price + sold.price);
    expect(await act('begin')).toMatchObject({ phase: 'playing', campaign: { stage: 3 } });
  });

  test.each([
    ['begin', { phase: 'playing', campaign: { stage: 9, won: true } }],
    ['retire', { ending: 'victory' }],
  ] as const)('after the victory, the card can %s', async (commit, wanted) => {
    const { page, act } = await open();
    await clearStage(page, 8);
    await (await openShop(page)).getByRole('heading', { name: 'Victory!' }).waitFor();
    expect(await act(commit)).toMatchObject(wanted);
  });

  test.each(['camel', 'zebra'])('the %s has his own leap, and is told of it', async (knight) => {
    const { page, act } = await open({ options: { knight } });
    await arrange(page, 'Nd3');
    await notices(page).getByText(texts.lessons[knight].title).waitFor();
    const square = squareOf(knight === 'camel' ? 'e6' : 'f6');
    expect((await act(square)).knight.square).toBe(square);
  });

  test.each([
    { id: 'rook', board: 'Nd2 9Rf8', move: 'sweep' },
    { id: 'queen', board: 'Nd2 9Qc8', move: 'summon' },
    { id: 'king', board: 'Nd5 9Kf8', move: 'flee' },
  ])('the $id is explained, marks its $move a beat ahead, and can be beaten', async ({ id, board, move }) => {
    const { page } = await open({ items: ['sword'] });
    await arrange(page, board);
    await notices(page).getByText(texts.bosses[id].text).waitFor();
    await page.evaluate(async (move) => {
      const { rig } = window;
      await rig.play(10_000, 20, () => rig.state.boss.next.kind === move);
      await rig.play(700, 20);
    }, move);
    const { boss, knight, legal } = await sceneOf(page);
    const taken = [knight.square, boss.square, ...legal.map(({ square }) => square)];
    const marked = boss.next.squares.findLast((square) => !taken.includes(square));
    expect([await isMarked(page, marked), await isMarked(page, squareOf('a1'))]).toEqual([true, false]);

    for (;;) {
      const { commit, scene } = await page.evaluate(() => window.rig.advice((scene) => !scene.boss));
      if (commit === undefined) break;
      await hand(page, commit, scene);
    }
    const { lives, maxLives } = await sceneOf(page);
    expect(lives).toBe(maxLives);
    expect(await page.locator('.knight-banner').textContent()).toBe(`${texts.bosses[id].name} beaten`);
  });
});

test('a whole campaign is won by keys, and teaches each enemy and boss on the way', {
  timeout: 600_000,
}, async () => {
  const page = await openRig();
  await start(page);
  const told = new Set<string>();
  for (;;) {
    const { commit, scene } = await page.evaluate(() => window.rig.advice(({ campaign }) => campaign.won));
    if (commit === undefined) break;
    if (scene.card) await openShop(page);
    for (const text of await page.locator('.knight-notices, .shop-preview').allTextContents()) told.add(text);
    await byKeys(page, commit, scene);
  }
  await byKeys(page, 'retire', await sceneOf(page));
  await play(page, 100);
  const badges = expect.arrayContaining(BOSS_IDS.map((id) => `boss:${id}`));
  expect(await page.evaluate(() => window.rig.result())).toMatchObject({ ending: 'victory', badges });
  const { pawn, ...enemies } = texts.enemies;
  const lessons = [...Object.values(enemies), ...Object.values(texts.bosses), texts.lessons.early];
  for (const text of [texts.choice, ...lessons.map(({ text }) => text)])
    expect([...told].join()).toContain(text);
});

test("the shop's arrows go from button to button, Escape keeps an item, and it passes axe", async () => {
  const page = await openRig();
  await start(page);
  await clearStage(page, 1, { purse: 0 });
  const shop = await openShop(page);
  const focusAfter = async (key: string): Promise<string> => {
    await page.keyboard.press(key);
    return shop.locator(':focus').getAttribute('aria-label');
  };
  const { card, items } = await sceneOf(page);
  await shop.locator('.primary:focus').waitFor();
  expect(await focusAfter('ArrowLeft')).toMatch(/^Heal/);
  expect(await focusAfter('ArrowUp')).toBe(cards.items[items[0].id].name);
  await page.keyboard.press('Enter');
  await button(page, 'Keep').waitFor();
  // The rig's page has no heading.
  expect(await axeViolations(page)).toEqual(['page-has-heading-one at html']);
  await page.keyboard.press('Escape');
  await button(page, 'Keep').waitFor({ state: 'detached' });
  expect(await focusAfter('ArrowUp')).toContain(cards.items[card.offers[2].item].name);
  for (const key of ['Enter', 'Digit1', 'Digit4']) await page.keyboard.press(key);
  await play(page, 100);
  expect(await sceneOf(page)).toMatchObject({ card, items });
});

test('a shop that cannot be fetched says so', async () => {
  const page = await openRig();
  await page.route('**/shop-*.js', (route) => route.abort());
  await start(page);
  await clearStage(page, 1);
  await page.getByRole('alert').getByText(texts.card.notLoaded).waitFor();
});

test.each(Object.keys(LANGUAGES))(
  'in %s, the longest cards fit every phone as a choice and in the shop',
  async (language) => {
    const page = await openRig({
      ...PHONE,
      reducedMotion: 'reduce',
      ...(LAYOUT_PICTURES && { deviceScaleFactor: 1 }),
    });
    const { items } = (await import(`../../packages/knight/locales/cards.${language}.json`)).default;
    const lengthOf = (id: string): number =>
      (items[id].name + items[id].text).replace(/\[\[[\w-]+\||\]\]|\{\w+\}\}/g, '').length;
    const longest = ITEM_IDS.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 3);
    const faults: string[] = [];
    async function look(stop: string, shown = '.board canvas'): Promise<void> {
      for (const viewport of PHONE_SIZES) {
        await page.setViewportSize(viewport);
        const found = await page.evaluate(findLayoutFaults, {
          ...viewport,
          rims: { knight: FIELD.top / SIZE.height },
        });
        faults.push(...found.map((fault) => `${stop} at ${viewport.width}: ${fault}`));
        if (!(await page.locator(shown).isVisible()))
          faults.push(`${stop} at ${viewport.width}: no ${shown}`);
        if (!LAYOUT_PICTURES) continue;
        await play(page, 0);
        await page.screenshot({
          path: `${LAYOUT_PICTURES}/longest ${stop}/${language}-${viewport.width}.png`,
        });
      }
    }
    await start(page);
    await page.evaluate((language) => window.rig.chooseLanguage(language), language);
    await start(page);
    await arrange(page, 'Nd3 Db7 De7 Dh7', longest);
    await look('choice');
    await start(page, { mode: 'versus' });
    await arrange(page, 'Nd3 Db7 De7 Dh7', longest);
    await look('choice in versus', '.knight-rival canvas');
    await start(page);
    await arrange(page, 'Nd3 9Qe7');
    await look('boss');
    for (const [stop, stage] of [
      ['shop', 5],
      ['victory', 8],
    ] as const) {
      await start(page, { items: ITEM_IDS.filter((id) => !longest.includes(id)).slice(0, 14) });
      await clearStage(page, stage, { purse: 120 });
      await page.evaluate((longest) => {
        window.rig.state.campaign.offers = longest.map((item) => ({ item, sold: false }));
        return window.rig.play(0);
      }, longest);
      await openShop(page);
      await look(stop);
    }
    await page.locator('.shop-owned .slot').last().tap();
    await look('sale');
    expect(faults).toEqual([]);
  },
);
