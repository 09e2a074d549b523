import { expect, test } from 'vitest';
import { cleanBlockedName, matcherOf } from './blocked-names.ts';

const blocks = (blocked: string, name: string): boolean => matcherOf([cleanBlockedName(blocked)])(name);

/** A blocked name, the ways to type it, and other people's names. */
const CASES: [blocked: string, refused: string[], allowed: string[]][] = [
  [
    'Smith',
    [
      'SMITH',
      'sMiTh',
      'Mr Smith',
      'MrSmith99',
      'S m i t h',
      's.m-i_t*h',
      'Smíth',
      'Sm1th',
      '$m!7h',
      'Smiiiith',
    ],
    ['Smithson', 'Goldsmith', 'Smit', 'Smyth'],
  ],
  [
    'Smith',
    ['Ｓｍｉｔｈ', '𝓢𝓶𝓲𝓽𝓱', 'ꜱᴍɪᴛʜ', 'Ⓢⓜⓘⓣⓗ', 'Ѕmіth', 'ЅМІТН', 'Srnith', 'Smi\u200dth', 'Smith1'],
    [],
  ],
  ['Mr. Brown', ['mrbrown', 'MR BROWN', 'Hi Mr Br0wn'], ['Mrs Brown', 'Brown']],
  ['*smith*', ['Goldsmiths', 'xXsmithXx'], ['Smyth']],
  ['smith*', ['Smithson'], ['Goldsmith']],
  ['Ana', ['Ana Maria', 'Annnna', '@n@'], ['Anna', 'Banana', 'Diana']],
  ['João', ['JOAO', 'joão'], ['Joan']],
  ['Łukasz Søren', ['lukasz soren'], []],
  ['Straße', ['STRASSE'], []],
  ['Антон', ['АНТОН', 'AHTOH', 'а н т о н', 'Aнтoн'], ['Антонина']],
  ['Пётр', ['петр', 'ПЕТР'], ['Петров']],
  ['Νίκος', ['ΝΙΚΟΣ', 'νικος'], []],
  ['たなか', ['タナカ', 'ﾀﾅｶ', 'たなかさん', 'た な か'], ['だなか']],
  ['バカ', ['ばか', 'バ力', 'ﾊﾞｶ'], ['はか']],
  ['田中', ['田中先生', '田 中'], ['中田']],
  ['محمد', ['مُحَمَّد', 'محـــمد', 'يا محمد'], ['محمدين']],
  ['김민수', ['김 민 수', '김민수 123'], ['김민서']],
  ['राम', ['श्री राम'], ['रोम', 'रामायण']],
  ['🍆', ['Ada🍆', '🍆\ufe0f'], ['🍇']],
  ['1488', ['Ada1488', '14 88'], ['148']],
];

test.for(CASES)(
  '%s is refused however it is typed, and other names are not',
  ([blocked, refused, allowed]) => {
    expect([...refused, ...allowed].filter((name) => blocks(blocked, name))).toEqual(refused);
  },
);

test.for(['', ' ', '*', '**', '(.)', 'a*b', 'a\u0000', 'x'.repeat(49)])('%j cannot be blocked', (typed) => {
  expect(() => cleanBlockedName(typed)).toThrow('A blocked name has 1 to 48 characters');
});

test('what a pattern would read as its own signs is only text', () => {
  expect(['ab', 'abb', 'a'].filter((name) => blocks('(a)[b]+\\', name))).toEqual(['ab']);
});
