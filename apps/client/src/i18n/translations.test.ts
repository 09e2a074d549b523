import { cardNumbers } from '@hoofbeat/shared/games/knight/items/catalog.ts';
import { ITEM_IDS } from '@hoofbeat/shared/games/knight/items/ids.ts';
import { describe, expect, test } from 'vitest';
import { firstSpoken, LANGUAGES } from './languages.ts';

type Tree = { [key: string]: string | Tree };

const files = import.meta.glob<Tree>(
  ['../**/locales/*.json', '../../../../packages/shared/src/games/*/cards.*.json'],
  {
    import: 'default',
    eager: true,
  },
);

const flatten = (tree: Tree, prefix: string): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** All of a language's texts, under keys such as `site/locales:nav.live`. */
const textsIn = (code: string): Record<string, string> =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, tree]) => {
      const [, file, language] = path.match(/(\w+\/\w+)[/.](\w+)\.json$/) ?? [];
      return language === code ? flatten(tree, `${file}:`) : [];
    }),
  );

const english = textsIn('en');
const PLURAL_FORM = /_(one|two|few|many|other)$/;
const marksOf = (text = ''): string[] => [...new Set(text.match(/\{\{.*?\}\}|\[\[[\w-]+\||\]\]/g))].sort();

test('the English is what was last translated: if not, update each language, then run this test with -u', async () => {
  // A card's words agree with its numbers, so a new number also calls for a look.
  const numbers = ITEM_IDS.map((id) => [`numbers of ${id}`, JSON.stringify(cardNumbers(id))]);
  const lines = [...Object.entries(english), ...numbers].map(([key, text]) => `${key} = ${text}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('./translated-english.txt');
});

describe.each(Object.keys(LANGUAGES))('%s', (code) => {
  const texts = textsIn(code);
  const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;

  test('has every key with its own plural forms, and no other', () => {
    const keys = Object.keys(english).flatMap((key) =>
      PLURAL_FORM.test(key) ? forms.map((form) => key.replace(PLURAL_FORM, `_${form}`)) : [key],
    );
    expect(Object.keys(texts).sort()).toEqual([...new Set(keys)].sort());
  });

  test('keeps the placeholders and keyword marks of the English', () => {
    // A `one` form may leave out its number only where it means exactly one. In Russian it is also 21.
    const isOneSingle = new Intl.PluralRules(code).select(21) !== 'one';
    for (const [key, text] of Object.entries(texts)) {
      const sources = [english[key.replace(PLURAL_FORM, '_other')]];
      if (isOneSingle && key.endsWith('_one')) sources.push(english[key]);
      expect.soft(sources.map(marksOf), key).toContainEqual(marksOf(text));
    }
  });

  test('has no blank text and no em dash', () => {
    expect(Object.entries(texts).filter(([, text]) => /^\s*$|\u2014/.test(text))).toEqual([]);
  });
});

test.each([
  [['de', 'pt-BR', 'en'], 'pt'],
  [[null, 'JA-jp'], 'ja'],
  [['constructor', 7, 'ru'], 'ru'],
  [['de'], 'en'],
])('%j is answered in %s', (tags, code) => {
  expect(firstSpoken(tags)).toBe(code);
});
