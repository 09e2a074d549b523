import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../client/src/i18n/languages.ts';
import { generateNames } from './generated-names.ts';
import { allowsName, offerNames } from './name-rules.ts';
import { cleanName } from './names.ts';

const GENERATED_ONLY = { generatedOnly: true, blocked: [] };

test.for(Object.keys(LANGUAGES))('each generated name in %s is one that a player can take', (language) => {
  const names = [...generateNames(language)];
  expect(new Set(names).size).toBe(1024);
  expect(names.includes('Brave Otter')).toBe(language === 'en');
  expect(names.filter((name) => cleanName(name) !== name || !allowsName(GENERATED_ONLY, name))).toEqual([]);
});

test('no other name passes for a generated one', () => {
  const names = ['Ada', 'Otter Brave', 'Brave Otter 2', 'Brave'];
  expect(names.filter((name) => allowsName(GENERATED_ONLY, name))).toEqual([]);
});

test('no blocked name is offered', () => {
  const names = offerNames({ generatedOnly: true, blocked: ['otter'] }, 'en', 2000);
  expect(names).toHaveLength(1024 - 32);
  expect(names.join()).not.toContain('Otter');
});
