import { leastDifference } from '@hoofbeat/kit/settings/colour-blindness.fixture.ts';
import { expect, test } from 'vitest';
import { BEADS, TINTS } from './sides.ts';

test('the two sides differ in shape, and in colour with any colour blindness', () => {
  expect(BEADS.near).not.toBe(BEADS.far);
  for (const near of Object.values(TINTS.near))
    for (const far of Object.values(TINTS.far)) expect(leastDifference([near, far])).toBeGreaterThan(30);
});
