import { expect, test } from 'vitest';
import { isUsed } from './state.ts';

test('a word is used once it is played, and no play is read twice to tell', () => {
  const scene = { plays: [] };
  let reads = 0;
  for (const word of Array.from({ length: 100 }, (_, turn) => `word${turn}`)) {
    expect(isUsed(scene, word)).toBe(false);
    scene.plays.push({
      get word() {
        reads++;
        return word;
      },
    });
    expect(isUsed(scene, word)).toBe(true);
  }
  expect(reads).toBe(100);
  expect(isUsed({ plays: scene.plays.slice(0, 1) }, 'word1')).toBe(false);
});
