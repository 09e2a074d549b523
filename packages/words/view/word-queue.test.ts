import { expect, test } from 'vitest';
import words from '../game.ts';
import { startTable } from '../rules/game.fixture.ts';
import { createWordQueue } from './word-queue.ts';

function sitDown(mode: string) {
  const { state, settle } = startTable(mode, { first: '0' });
  const refused: string[] = [];
  const commit = async (word: string) =>
    word === 'zzz' ? 'unknown-word' : words.rules.apply(state, 0, word, []);
  const queue = createWordQueue({ commit, sample() {} }, 0, (refusal, word) =>
    refused.push(`${word} ${refusal}`),
  );
  return {
    refused,
    offer: (word: string) => queue.offer(state, word),
    async playOut(): Promise<string[]> {
      for (let turn = 0; turn < 5; turn++) {
        await Promise.resolve();
        settle();
        queue.flush(state);
      }
      return state.plays.map(({ word }) => word);
    },
  };
}

test('alone, up to three words wait while the snake moves, and are played in order', async () => {
  const { offer, playOut } = sitDown('solo');
  expect(['cat', 'dog', 'let', 'ups', 'map'].map(offer).filter(Boolean)).toEqual(['still-sending']);
  expect(await playOut()).toEqual(['cat', 'dog', 'let', 'ups']);
});

test('a refused word is handed back, and the words planned after it are not played', async () => {
  const { offer, playOut, refused } = sitDown('solo');
  for (const word of ['cat', 'zzz', 'dog']) offer(word);
  expect(await playOut()).toEqual(['cat']);
  expect(refused).toEqual(['zzz unknown-word']);
  expect(offer('dog')).toBeUndefined();
});

test('against someone, no word waits for a board that will have changed', () => {
  const { offer } = sitDown('duel');
  expect(['cat', 'dog'].map(offer)).toEqual([undefined, 'still-sending']);
});

test('a turn that a crash gave back can be played again, but not before the next frame', async () => {
  const { state } = startTable('duel', { first: '0' });
  const sent: string[] = [];
  const queue = createWordQueue({ commit: async (word) => void sent.push(word), sample() {} }, 0, () => {});
  queue.offer(state, 'cat');
  await Promise.resolve();
  expect(queue.offer(state, 'dog')).toBe('still-moving');
  queue.flush(state);
  queue.offer(state, 'cat');
  expect(sent).toEqual(['cat', 'cat']);
});
