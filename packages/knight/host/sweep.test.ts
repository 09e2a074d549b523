import type { SweptCase } from 'hoofbeat/host';
import { expect, test } from 'vitest';
import { knightSweep } from './sweep.ts';

const PUSHERS = 'glove+subwoofer+goal-net+wave';

function swept(items: string[], scores: Record<string, number>, firings: [string, number][]): SweptCase[] {
  return knightSweep.cases(items).map((sweepCase) => ({
    ...sweepCase,
    results: [
      { ending: 'overrun', places: [1], badges: [], scores: [scores[sweepCase.name] ?? 0], durationMs: 1 },
    ],
    tallies: new Map(firings),
  }));
}

const judged = (all: SweptCase[]): ReturnType<typeof knightSweep.judge>[] =>
  all.map((sweptCase) => knightSweep.judge(sweptCase, all));

test('a full sweep grants each item alone, and all of them together', () => {
  const sizes = knightSweep.cases(undefined).map(({ preset }) => preset.items?.split(',').length);
  expect([sizes.filter((size) => size === 1).length, sizes.at(-1)]).toEqual([113, 113]);
});

test('an item that changes others is also measured against its partners without it', () => {
  const scores = { endless: 100, muscle: 90, [PUSHERS]: 200, [`${PUSHERS}+muscle`]: 300 };
  const all = swept(['Muscle'], scores, [['muscle', 4]]);
  expect(all.map(({ name }) => name)).toEqual(Object.keys(scores));
  expect(judged(all).map(({ columns }) => columns['score change'])).toEqual([
    undefined,
    '-10%',
    undefined,
    '+50%',
  ]);
});

test('an item that never fired is a failure, and an unknown one an error', () => {
  const failures = judged(swept(['sword', 'egg'], {}, [['egg', 1]])).flatMap(({ failure }) => failure ?? []);
  expect(failures).toEqual(['sword never fired']);
  expect(() => knightSweep.cases(['spoon'])).toThrow('no item "spoon"');
});

test('"none" asks for the plain runs of every mode', () => {
  const cases = knightSweep.cases(['none']);
  expect(cases.filter(({ preset }) => preset.items)).toEqual([]);
  expect(new Set(cases.map(({ mode }) => mode)).size).toBe(4);
});

test.each([
  ['sword', 'scales'],
  ['scales', 'sword'],
])('%s with %s is not measured against a run of another mode', (first, second) => {
  const all = swept([first, second], { sword: 100, scales: 4000 }, []);
  expect(all.at(-1)?.name).toBe(`${first}+${second}`);
  expect(judged(all).at(-1)?.columns).not.toHaveProperty('score change');
});
