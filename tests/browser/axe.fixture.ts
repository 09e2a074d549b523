import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

async function analyse(page: Page): Promise<string[]> {
  // Otherwise it opens a second page, and describes every element that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

export async function axeViolations(page: Page): Promise<string[]> {
  // Half faded in, any text would lack contrast, also one that comes while axe is at work.
  await page.evaluate(() => {
    const stillness = new CSSStyleSheet();
    stillness.replaceSync('*, ::before, ::after { animation: none !important; transition: none !important }');
    document.adoptedStyleSheets = [stillness];
  });
  const first = await analyse(page);
  // A game goes on meanwhile, and axe misjudges an element that is removed under its eyes.
  const second = first.length > 0 ? await analyse(page) : [];
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  return first.filter((violation) => second.includes(violation));
}
