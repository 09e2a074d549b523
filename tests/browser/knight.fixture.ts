import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadArcade } from '@hoofbeat/builder/arcade.ts';
import { ALIASES, packageRoot } from '@hoofbeat/builder/folders.ts';
import { arcadeModules } from '@hoofbeat/builder/plugins/arcade-modules.ts';
import { atlas } from '@hoofbeat/builder/plugins/atlas.ts';
import cards from '@hoofbeat/knight/locales/cards.en.json' with { type: 'json' };
import { BUYS, type Commit } from '@hoofbeat/knight/rules/commit.ts';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';
import { ACTIONS, AIMS, MOVES } from '@hoofbeat/knight/view/actions.ts';
import { squareFor, stepAim } from '@hoofbeat/knight/view/aim.ts';
import { centreOf, SIZE } from '@hoofbeat/knight/view/layout.ts';
import type { Locator, Page } from 'playwright-core';
import { build, preview } from 'vite';

/** Builds the page in knight-rig/ and serves it on a free port. */
export async function serveRig(): Promise<{ url: string; stop(): Promise<void> }> {
  const outDir = mkdtempSync(join(tmpdir(), 'hoofbeat-rig-'));
  const config = {
    root: join(import.meta.dirname, 'knight-rig'),
    configFile: false,
    logLevel: 'error',
    build: { outDir, assetsInlineLimit: 0 },
  } as const;
  await build({
    ...config,
    resolve: { alias: ALIASES },
    plugins: [arcadeModules(await loadArcade(packageRoot)), atlas()],
  });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async stop() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/** Gives the place on the page of each square's centre. */
export async function locateSquares(page: Page): Promise<(square: number) => { x: number; y: number }> {
  const box = await page.locator('.board .screen canvas').boundingBox();
  if (!box) throw new Error('The board is not shown');
  return (square) => {
    const { x, y } = centreOf(square);
    return { x: box.x + (x / SIZE.width) * box.width, y: box.y + (y / SIZE.height) * box.height };
  };
}

/** A way to make any commit through the page's own controls. */
export type Hand = (page: Page, commit: Commit, scene: Scene) => Promise<void>;

const nameOfSold = (commit: string): string => cards.items[commit.slice('sell:'.length)].name;

/** Waits until the stage card takes input, without waiting out its fade. */
export async function openShop(page: Page): Promise<Locator> {
  await page.locator('.stage-card').evaluate((card) => {
    for (const animation of card.getAnimations({ subtree: true })) animation.finish();
  });
  const shop = page.locator('.stage-card:not([inert])');
  await shop.waitFor();
  return shop;
}

export const byTouch: Hand = async (page, commit) => {
  if (typeof commit === 'number') {
    const { x, y } = (await locateSquares(page))(commit);
    return page.touchscreen.tap(x, y);
  }
  const shop = await openShop(page);
  const tap = (name: string | RegExp) => shop.getByRole('button', { name, exact: true }).tap();
  if (commit.startsWith('buy')) return shop.locator('.offer > .deal').nth(BUYS.indexOf(commit)).tap();
  if (commit.startsWith('sell:')) {
    await shop
      .locator('.shop-owned')
      .getByRole('button', { name: nameOfSold(commit), exact: true })
      .tap();
    return tap(/^Sell /);
  }
  return tap({ heal: /^Heal,/, reroll: /^Reroll,/, retire: 'Finish', begin: /^(Begin stage|Go on)/ }[commit]);
};

export const byKeys: Hand = async (page, commit, { knight, legal }) => {
  const { keyboard } = page;
  if (typeof commit === 'number') {
    const squares = legal.map(({ square }) => square);
    const choices = { ...knight, from: knight.square, legal: squares };
    const letter = ACTIONS[MOVES.find((move) => squareFor(choices, move) === commit)]?.keys[0];
    for (const key of letter ? [letter] : [...arrowsTo(squares, knight.square, commit), 'Enter'])
      await keyboard.press(key);
    return;
  }
  const shop = await openShop(page);
  await shop.locator(':focus').waitFor();
  const digit = [...BUYS, 'reroll', 'heal'].indexOf(commit) + 1;
  if (digit > 0) return keyboard.press(`Digit${digit}`);
  /** Goes down to the last row of buttons, and then back through them all. */
  const press = async (name: string | RegExp): Promise<void> => {
    const wanted = shop.getByRole('button', { name, exact: true }).and(page.locator('.button, .slot'));
    for (let row = 0; row < 6; row++) await keyboard.press('ArrowDown');
    for (let column = 0; column < 3; column++) await keyboard.press('ArrowRight');
    for (let stop = 0; !(await wanted.evaluate((button) => button === document.activeElement)); stop++) {
      if (stop > 40) throw new Error(`The keys do not reach ${name}`);
      await keyboard.press('Shift+Tab');
    }
    await keyboard.press('Enter');
  };
  if (!commit.startsWith('sell:')) return press(commit === 'retire' ? 'Finish' : /^(Begin stage|Go on)/);
  await press(nameOfSold(commit));
  await press(/^Sell /);
};

/** The arrows that take the aim from the knight to a legal square. */
function arrowsTo(legal: number[], from: number, to: number): string[] {
  const ways = new Map<number, string[]>([[from, []]]);
  for (const [square, way] of ways)
    for (const [aim, offset] of Object.entries(AIMS)) {
      const next = stepAim(legal, square, offset);
      if (next !== undefined && !ways.has(next)) ways.set(next, [...way, ACTIONS[aim].keys[0]]);
    }
  return ways.get(to) ?? [];
}
