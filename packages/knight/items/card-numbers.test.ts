import { expect, test } from 'vitest';
import { ITEM_IDS } from '../rules/item-ids.ts';
import { cardNumbers } from './catalog.ts';

// A card's words agree with its numbers, so a new number calls for a look at each language.
test('the numbers are those that were last translated: if not, check the cards, then run this test with -u', async () => {
  const lines = ITEM_IDS.map((id) => `${id} = ${JSON.stringify(cardNumbers(id))}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('../locales/translated-numbers.txt');
});
