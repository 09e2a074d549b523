import { Direction } from 'hoofbeat/rules';
import { expect, test } from 'vitest';
import { drawnTable } from '../rules/game.fixture.ts';
import { previewOf } from './preview.ts';

const { state } = drawnTable('solo', '> > A . . . #');

test('only the first three steps are previewed, whatever comes after', () => {
  expect(previewOf(state, 0, 'chasm')).toEqual({
    steps: [
      { cell: 3, letter: 'c' },
      { cell: 4, letter: 'h' },
      { cell: 5, letter: 'a' },
    ],
  });
});

test('a collision among them is shown where it happens', () => {
  expect(previewOf(state, 0, 'cup')).toEqual({
    steps: [{ cell: 3, letter: 'c' }],
    blocked: { from: 3, heading: Direction.up },
  });
});
