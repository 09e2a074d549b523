import { expect, test } from 'vitest';
import { keyName, learnKey } from './key-names.ts';

test.for([
  ['KeyQ', undefined, 'Q'],
  ['KeyA', 'q', 'Q'],
  ['KeyW', ',', ','],
  ['KeyS', 'ы', 'S'],
  ['Semicolon', 'ç', 'Ç'],
  ['Minus', 'ß', 'ß'],
  ['Slash', 'Dead', '/'],
  ['Digit1', '&', '1'],
  ['Numpad7', '7', 'Num 7'],
  ['NumpadAdd', '+', 'Num +'],
  ['ArrowLeft', 'ArrowLeft', '←'],
])('%s, which types %s, is called %s', ([code, key, name]) => {
  if (key) learnKey({ code, key, shiftKey: false });
  expect(keyName(code)).toBe(name);
});
