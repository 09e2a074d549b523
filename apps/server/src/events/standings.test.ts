import { expect, test } from 'vitest';
import type { EventResults, ParticipantResult } from '../store/event-results.ts';
import { standingsOf } from './standings.ts';

const resultsOf = (event: object, rows: Record<string, Partial<ParticipantResult>>) =>
  ({
    event: { kind: 'score', measure: {}, ...event },
    participants: Object.entries(rows).map(([name, row]) => ({ name, score: null, draws: 0, ...row })),
  }) as EventResults;

const tableOf = (...args: Parameters<typeof standingsOf>): string[] =>
  standingsOf(...args).map(({ rank, name, score }) => `${rank} ${name} ${score}`);

const SCORES = {
  idle: {},
  later: { score: 5, scoredAt: 2 },
  earlier: { score: 5, scoredAt: 1 },
  high: { score: 9, scoredAt: 3 },
};

test('the best score leads, the earlier wins a tie, and no score has no rank', () => {
  expect(tableOf(resultsOf({}, SCORES))).toEqual(['1 high 9', '2 earlier 5', '3 later 5', 'null idle null']);
});

test('where the lowest wins it leads, but wins always count upwards', () => {
  const measure = { lowestWins: true };
  expect(tableOf(resultsOf({ measure }, SCORES))[0]).toBe('1 earlier 5');
  expect(tableOf(resultsOf({ measure, kind: 'match' }, SCORES))[0]).toBe('1 high 9');
});

test('draws part those with as many wins', () => {
  const rows = { first: { score: 2, scoredAt: 1 }, drew: { score: 2, scoredAt: 2, draws: 1 } };
  expect(tableOf(resultsOf({ kind: 'match' }, rows))).toEqual(['1 drew 2', '2 first 2']);
});

test("a try under way shows once it passes its player's best, and must pass a rival's to overtake it", () => {
  const rows = { ada: { score: 3, scoredAt: 1, room: 'a' }, bea: { score: 7, scoredAt: 2, room: 'b' } };
  const live = (a: number) => tableOf(resultsOf({}, rows), new Map(Object.entries({ a, b: 1 })));
  expect(live(7)).toEqual(['1 bea 7', '2 ada 7']);
  expect(live(8)).toEqual(['1 ada 8', '2 bea 7']);
});

test('no two rows have one name, whatever was typed', () => {
  const rows = { a: { name: 'Ada' }, b: { name: 'Ada' }, c: { name: 'Ada (2)' }, d: { name: 'Ada' } };
  const names = standingsOf(resultsOf({}, rows)).map(({ name }) => name);
  expect(names).toEqual(['Ada', 'Ada (3)', 'Ada (2)', 'Ada (4)']);
});
