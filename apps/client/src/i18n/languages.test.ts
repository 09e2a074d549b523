import { expect, test } from 'vitest';
import { firstSpoken } from './languages.ts';

test.each([
  [['de', 'pt-BR', 'en'], 'pt'],
  [[null, 'JA-jp'], 'ja'],
  [['constructor', 7, 'ru'], 'ru'],
  [['de'], 'en'],
])('%j is answered in %s', (tags, code) => {
  expect(firstSpoken(tags)).toBe(code);
});
