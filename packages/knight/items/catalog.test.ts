import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import cards from '../locales/cards.en.json';
import { ITEM_IDS, type ItemId, parseItemIds } from '../rules/item-ids.ts';
import { table } from '../rules/table.fixture.ts';
import { fireNow } from '../scenes/arrange.ts';
import { cardNumbers, ITEMS } from './catalog.ts';

const KEYWORD = /\[\[([a-z-]+)\|([^\]]+)\]\]/g;
const RULES_PAGE = new URL('../../../docs/knight.md', import.meta.url).pathname;

const plainCard = (id: ItemId): string =>
  cards.items[id].text
    .replace(KEYWORD, '$2')
    .replace(/\{\{(\w+)\}\}/g, (_, name) => String(cardNumbers(id)[name]));

test('there are 113 items, each with its own emoji and its own test', () => {
  expect(Object.keys(ITEMS)).toEqual(ITEM_IDS);
  expect(new Set(ITEM_IDS.map((id) => ITEMS[id].emoji)).size).toBe(113);
  const testsOf = (id: ItemId): string =>
    readFileSync(new URL(`${ITEMS[id].family}.test.ts`, import.meta.url), 'utf8');
  expect(ITEM_IDS.filter((id) => !new RegExp(`testItem\\(\\s*'${id}'`).test(testsOf(id)))).toEqual([]);
});

test('cards quote only numbers, keywords, tags and families that exist', () => {
  for (const id of ITEM_IDS) {
    expect(plainCard(id)).not.toMatch(/undefined|[[\]{}]/);
    for (const [, keyword] of cards.items[id].text.matchAll(KEYWORD))
      expect(cards.glossary).toHaveProperty([keyword]);
    for (const tag of ITEMS[id].tags) expect(cards.tags).toHaveProperty([tag]);
    expect(cards.families).toHaveProperty([ITEMS[id].family]);
  }
});

test.each(ITEM_IDS.filter((id) => ITEMS[id].counter))(
  '%s can be forced on an empty board, which leaves its counter alone',
  (id) => {
    const game = table('7:...N....', id).arm(id);
    const before = game.state.items[0]?.count;
    fireNow(game.state, id, game.cues);
    expect([game.state.items[0]?.count, game.state.score]).toEqual([before, 0]);
    expect(game.beats(2).state.lives).toBe(3);
  },
);

test('a list of items may be typed loosely, but not wrongly', () => {
  expect(parseItemIds(' Sword, Water Gun,ice_cube,')).toEqual(['sword', 'water-gun', 'ice-cube']);
  expect(() => parseItemIds('sword,spoon')).toThrow('no item "spoon"');
});

test('the rules page lists the items as they are defined (`vitest -u` rewrites the list)', async () => {
  const [prose] = readFileSync(RULES_PAGE, 'utf8').split(/^### Life and defence$/m);
  const tables = Object.entries(cards.families).map(([family, title]) => {
    const rows = ITEM_IDS.filter((id) => ITEMS[id].family === family).map(
      (id) =>
        `| ${ITEMS[id].emoji} ${cards.items[id].name} | \`${id}\` | ${ITEMS[id].weight} | ${plainCard(id)} |\n`,
    );
    return `### ${title}\n\n| Item | Id | Weight | Effect |\n| --- | --- | --- | --- |\n${rows.join('')}`;
  });
  await expect(prose + tables.join('\n')).toMatchFileSnapshot(RULES_PAGE);
});
