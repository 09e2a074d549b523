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
  ...['<b>Ada</b>', '=1+1', '"; drop table'],
])('%s is kept as it is', (name) => {
  expect(cleanName(name)).toBe(name);
});

test.each([
  ['  Ada \u00a0 Lovelace\n', 'Ada Lovelace'],
  ['Zoe\u0308', 'Zoë'],
  ['Ada\r\nSet-Cookie: a', 'Ada Set-Cookie: a'],
])('%j is stored as %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each([
  ['name-empty', ['', '   ', '\u200d', '\u2800', '\u0301', '\ufe0f']],
  [
    'name-invalid',
    ['a\u202eb', '\u2066a', '\u200b', '\u3164', 'a\0', '\u001b[2J', '\ud800', 'Z\u0351\u0352\u0353\u0354'],
  ],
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
    ],
  ],
])('refused as %s: %j', (code, names) => {
  for (const name of names) expect(() => cleanName(name), name).toThrow(expect.objectContaining({ code }));
});

test('no number makes a name obscene', () => {
  for (let number = 0; number < 10_000; number++)
    expect(cleanName(`Player ${number}`)).toBe(`Player ${number}`);
});
