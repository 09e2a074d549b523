import { expect, test } from 'vitest';
import { useSite } from './browser.fixture.ts';

const site = useSite();

test('a browser that is too old is told so in its language, and runs nothing else', async () => {
  const page = await site.newVisitor({ locale: 'pt-PT' });
  await page.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes(':has');
  });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('', { waitUntil: 'commit' });
  await page.getByRole('alert').waitFor();
  await expect.poll(() => page.evaluate(() => document.readyState)).toBe('complete');
  expect(await page.locator('body').textContent()).toMatch(/^Este navegador.*Firefox 121, Safari 16\.4\.$/);
  expect(await page.locator('script[src]').count()).toBe(0);
  expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
});
