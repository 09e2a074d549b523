import type { SweepPlan } from 'hoofbeat/host';
import { expect, test } from 'vitest';
import { knightBalance } from './balance.ts';

/** Judges an item from the lengths of its runs, seed by seed. An ordinary run lasts 1000 ms. */
function judged(
  id: string,
  without: number[],
  withItem: number[],
): ReturnType<SweepPlan['judge']> | undefined {
  const lengths = [[1000], without, withItem];
  const all = knightBalance.cases([id]).map((trial, index) => ({
    ...trial,
    tallies: new Map<string, number>(),
    results: (lengths[index] ?? []).map((durationMs) => ({
      ending: 'overrun',
      places: [1],
      badges: trial.preset.items?.split(',').filter(Boolean) ?? [],
      scores: [10],
      durationMs,
    })),
  }));
  return all.map((swept) => knightBalance.judge(swept, all)).at(-1);
}

test('runs are compared seed by seed, so a small gain shows amid large swings', () => {
  expect(judged('egg', [100, 500, 900], [109, 510, 911])).toEqual({
    columns: { 'length %': '2.0 ± 0.3', 'score %': '0.0 ± 0.0', 'drops %': '0.0 ± 0.0', verdict: 'helps' },
  });
});

test('a gain within the noise, or from one seed, is unclear and no failure', () => {
  for (const verdict of [judged('egg', [100, 500, 900], [300, 400, 900]), judged('egg', [100], [200])])
    expect([verdict?.columns.verdict, verdict?.failure]).toEqual(['unclear', undefined]);
});

test('an item that surely adds under 1% is a blank', () => {
  expect(judged('egg', [100, 500, 900], [101, 501, 901])?.failure).toBe('blank');
  expect(judged('egg', [100, 500, 900], [50, 450, 850])?.failure).toBe('blank');
});

test('an item wins alone if it lasts as long as an ordinary run, without partners', () => {
  expect(judged('egg', [100, 100], [1000, 1000])?.failure).toBe('wins alone');
  expect(judged('muscle', [100, 100], [1000, 1000])?.failure).toBeUndefined();
});

test('the two trials of an item differ in that item alone', () => {
  const [, control, granted] = knightBalance.cases(['clover']);
  expect(control?.preset).toEqual({ items: 'boom,hole,snail,mushroom', drops: 'inert' });
  expect(granted?.preset).toEqual({ items: `${control?.preset.items},clover`, drops: 'inert' });
});
