import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadArcade } from '@hoofbeat/builder/arcade.ts';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { filledIn, type Texts, textFilesOf } from '@hoofbeat/builder/text-files.ts';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/client/src/i18n/languages.ts';

const files = textFilesOf(await loadArcade(packageRoot));

const flatten = (texts: Texts, prefix: string): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** A language's texts, under keys such as `site:nav.live`. */
const textsIn = (code: string, some = files): Record<string, string> =>
  Object.fromEntries(
    some
      .filter(({ language }) => language === code)
      .flatMap(({ namespace, path }) => flatten(JSON.parse(readFileSync(path, 'utf8')), `${namespace}:`)),
  );

const english = textsIn('en');
const PLURAL_FORM = /_(one|two|few|many|other)$/;
const marksOf = (text = ''): string[] => [...new Set(text.match(/\{\{.*?\}\}|\[\[[\w-]+\||\]\]/g))].sort();

test.for([...new Set(files.map(({ folder }) => folder))])(
  'the English of %s is what was last translated: if not, update each language, then run this test with -u',
  async (name) => {
    const own = files.filter(({ folder }) => folder === name);
    const lines = Object.entries(textsIn('en', own)).map(([key, text]) => `${key} = ${text}\n`);
    await expect(lines.join('')).toMatchFileSnapshot(`${dirname(own[0].path)}/translated-english.txt`);
  },
);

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

test('what a translation lacks is English, in a form that any count finds', () => {
  const english = {
    title: 'Moles',
    hud: { left_one: '1 left', left_other: 'n left', hits_one: 'hit', hits_other: 'hits' },
  };
  expect(filledIn({ hud: { hits_other: 'ヒット' } }, english)).toEqual({
    title: 'Moles',
    hud: { hits_other: 'ヒット', left_one: '1 left', left: 'n left' },
  });
});
