import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { expect, test } from 'vitest';
import { originOf } from './origin.ts';

const bank: Bank = {
  bindings: {
    'fired item=dagger': { play: { stab: 1, thump: 1 } },
    'fired item=sword': { play: { sword: 1 } },
    capture: { play: { thump: 1 } },
  },
  moments: { stab: ['blades'], sword: ['sword-ring'], thump: ['low'] },
  families: { blades: ['sword-ring'] },
  clips: {},
};

test('a clip belongs to its namesake, though another binding reaches it first through a family', () => {
  expect(originOf(bank, 'sword-ring')).toBe('fired item=sword');
});

test('a clip with no namesake belongs to the first binding that plays it', () => {
  expect(originOf(bank, 'low')).toBe('fired item=dagger');
  expect(originOf(bank, 'unused')).toBeUndefined();
});
