import { expect, test } from 'vitest';
import { cleanName } from './names.ts';

test.each([
  ...[
    'Zoë',
    '山田',
    "O'Brien",
    'Nguyễn Thị Hằng',
    'محمد',
    'علی\u200cرضا',
    'श्रीनिवास',
    'น้ำผึ้ง',
    '👩‍👩‍👧',
    '❤️',
    '7',
  ],
  ...[
    'Cummings',
    'Dick',
    'Dickens',
    'Van Dyke',
    'Fukuda',
    'Du Fu',
    'McManus',
    'Analise',
    'Yamashita',
    'Kshitij',
  ],
  ...['Scunthorpe', 'Hancock', 'Babich', 'Slutsky', 'Vanusa', 'Assunção', 'Montenegro', 'Ana Lima', 'Fagner'],
  ...['ကျော်', 'ကျော်ဇောအောင်', 'လျှော့', 'བསྒྲུབས', 'ស្រីពៅ', 'שָּׁלוֹם', 'مُحَمَّد', 'ᠨᠠᠷ\u180eᠠ', '1️⃣'],
  ...[
    'Bích',
    'Ngoc Bich',
    'Phúc',
    'Cù Huy Cận',
    'Phạm Đức',
    'Harry 🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}',
  ],
  ...[
    'Sadio Mané',
    'Xana',
    'Porras',
    'Verb',
    'Pinto',
    'Carvalho',
    'Computador',
    'Шибанов',
    'Глеб',
    'Сукачёв',
    'Хуан',
    'Хохол',
  ],
  ...[
    'イブラヒモビッチ',
    'ウルトラマンコスモス',
    'ぱちんこ',
    'カント',
    'ファンタジー',
    'まんたろう',
    '佐藤 しねん',
  ],
  ...['<b>Ada</b>', '=1+1', '"; drop table'],
])('%s is kept as it is', (name) => {
  expect(cleanName(name)).toBe(name);
});

test.each([
  ['  Ada \u00a0 Lovelace\n', 'Ada Lovelace'],
  ['Zoe\u0308', 'Zoë'],
  ['\u200fمحمد\u200e ', 'محمد'],
  ['\u2068Ada\u2069 \u202aLove\u00adlace\u202c', 'Ada Lovelace'],
  ['\ufeffa\u202eb', 'ab'],
  ['សុខ\u200bសាន្ត', 'សុខសាន្ត'],
  ['Ada\r\nSet-Cookie: a', 'Ada Set-Cookie: a'],
])('%j is stored as %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each([
  ['name-empty', ['', '   ', '\u200d', '\u2800', '\u0301', '\ufe0f', '\u200b', '\u200f']],
  ['name-invalid', ['\u3164', 'a\0', '\u001b[2J', '\ud800', 'a\u{e0067}', '🏴\u{e0068}\u{e0069}\u{e007f}']],
  ['name-invalid', ['Z\u0351\u0352\u0353\u0354', 'Z\u0351\u0352\u200d\u0353\u0354', 'ก้้้้']],
  ['name-too-long', ['a'.repeat(25), '👩\u200d'.repeat(100)]],
  [
    'name-obscene',
    [
      'fuck',
      'MotherFucker',
      'sh1t',
      'big ass',
      'BigTits',
      'cunt69',
      'ｆｕｃｋ',
      'fu\u200dck',
      'a$$',
      'SLUTS',
      'fück',
    ],
  ],
  [
    'name-obscene',
    ['caralho', 'Puta Merda', 'FilhoDaPuta', 'filhodaputa', 'foda-se', 'cuzao', 'CABRÃO', 'putas69'],
  ],
  [
    'name-obscene',
    ['хуй', 'Иди нахуй', 'СУКА', 'ёбаный', 'Суперпиздец', 'мудак228', 'xyй', 'cyka blyat', 'pizda'],
  ],
  ['name-obscene', ['ちんこ', 'チンコ', 'ﾏﾝｺ', 'クソ野郎', 'お前死ね', 'まんこ太郎', 'ちんこさん', '手コキ']],
])('refused as %s: %j', (code, names) => {
  for (const name of names) expect(() => cleanName(name), name).toThrow(expect.objectContaining({ code }));
});

test('no number makes a name obscene', () => {
  for (let number = 0; number < 10_000; number++)
    expect(cleanName(`Player ${number}`)).toBe(`Player ${number}`);
});

test('a harmless word stays so where a list spells it with signs', () => {
  expect(['SM', 'Sm1th'].map((name) => cleanName(name))).toEqual(['SM', 'Sm1th']);
});
