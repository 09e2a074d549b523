import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, PHONE, useSite } from './browser.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const languageOf = (page: Page) => page.locator('html').getAttribute('lang');
const choose = (page: Page, code: string) => page.locator('.language-picker select').selectOption(code);

test.each([
  ['ru-RU', 'ru', 'Лаборатория эффектов', 'Кинжал', 'Каждое 3-е взятие метает клинок'],
  ['ja-JP', 'ja', 'エフェクトラボ', '短剣', '3回撃破するごとに'],
  ['pt-BR', 'pt', 'Laboratório de efeitos', 'Adaga', 'A cada 3 capturas, lança'],
  ['de-DE', 'en', 'Effect lab', 'Dagger', 'Every 3 captures, throws'],
])(
  'a %s browser reads a card in %s, and fetches no other language',
  async (locale, code, lab, name, text) => {
    const page = await site.newVisitor({ ...PHONE, locale });
    const urls: string[] = [];
    page.on('request', (request) => urls.push(request.url()));
    await page.goto('/lab/dagger');
    await page.getByText(text).first().waitFor();
    expect(await languageOf(page)).toBe(code);
    expect(await page.title()).toBe(`${name} · ${lab} · Hoofbeat`);
    const fetched = urls.flatMap((url) => url.match(/[/.](en|pt|ja|ru)-[\w-]+\.js$/)?.[1] ?? []);
    expect([...new Set(fetched)]).toEqual([code]);
    await page.evaluate(() => document.fonts.ready.then(() => null));
    expect(urls.some((url) => url.includes('cyrillic'))).toBe(code === 'ru');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  },
);

test('a choice translates the open page and outlasts a reload', async () => {
  const page = await site.visit('/lab');
  await page.getByText(/^\d+ items$/).waitFor();
  await choose(page, 'ru');
  await page.getByText('Водяной пистолет').waitFor();
  await page.reload();
  await page.getByText(/^\d+ предмет\S*$/).waitFor();
});

test('with storage blocked, a change of language keeps the run and its dictionary', async () => {
  const page = await site.newVisitor({ locale: 'pt-BR' });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('/play/words/solo');
  await boardReady(page);
  const url = page.url();
  await page.getByRole('textbox', { name: 'Sua palavra' }).fill('casa');
  await choose(page, 'ja');
  const field = page.getByRole('textbox', { name: 'あなたの単語' });
  expect(await field.inputValue()).toBe('casa');
  expect(await field.getAttribute('lang')).toBe('pt');
  expect(await page.title()).toBe('ワードデュエル · ソロ · Hoofbeat');
  expect([page.url(), await languageOf(page)]).toEqual([url, 'ja']);
});

test('after a language is picked by pointer, the keys steer again', async () => {
  const page = await site.visit('/play/snake/classic');
  await boardReady(page);
  const picker = page.locator('.language-picker select');
  await picker.focus();
  await picker.dispatchEvent('pointerdown');
  await choose(page, 'pt');
  await page.keyboard.press('ArrowUp');
  await page.locator('.room-ready').waitFor({ state: 'detached' });
  await expect.poll(() => languageOf(page)).toBe('pt');
});

test('a duel gives its hint in the language of the player who collided', async () => {
  const path = '/play/words/duel?match=quick&language=en';
  const pages = [await site.visit(path, { locale: 'pt-BR' }), await site.visit(path, { locale: 'ru' })];
  const hints = ['Uma colisão custa uma vida', 'Столкновение отнимает жизнь'];
  const mover = await Promise.any(
    pages.map(async (page) => {
      await boardReady(page);
      await page.locator('.words-entry[data-ready="true"]').waitFor();
      return page;
    }),
  );
  // No letter of it steers, so it runs into something.
  await mover.locator('.words-entry input').fill('inconsistencies');
  await mover.keyboard.press('Enter');
  expect(await mover.locator('[data-hint="collision"]').textContent()).toContain(hints[pages.indexOf(mover)]);
});
