import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';
import { expect, test } from 'vitest';
import { pinsOf } from './pins.ts';

test('of marks that are too close, the weightier shows, and then the later', () => {
  const marks = Object.entries({
    0: 'note',
    99: 'gain',
    101: 'loss',
    150: 'loss',
    250: 'note',
    400: 'own',
    410: 'loss',
  }).map(([atMs, kind]) => ({ atMs: Number(atMs), kind, label: '' }) as Mark);
  expect(pinsOf(marks, 100).map(({ atMs }) => atMs)).toEqual([400, 150, 250, 0]);
});
