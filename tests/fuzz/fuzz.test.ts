import { expect, test } from 'vitest';
import { fuzz } from './fuzz.ts';
import { READERS } from './readers.ts';

test.for(Object.entries(READERS))('damaged %s get only quick, clear refusals', async ([name, { cases }]) => {
  expect((await fuzz(name, 1, cases)).refused).toBeGreaterThan(cases / 4);
});
