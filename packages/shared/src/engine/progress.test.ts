import { expect, test } from 'vitest';
import { featsOf, findLock, MAX_FEATS_PER_RUN, nearestGoal, progressOf } from './progress.ts';

const goals = {
  first: { feat: 'won', unlocks: { hero: 'camel' } },
  sum: { feat: 'steps', total: 10, unlocks: { hero: 'camel' } },
  peak: { feat: 'steps', best: 5, unlocks: { hero: 'zebra' } },
};

test.for([
  [{}, 'first', 'first', 'peak'],
  [progressOf({ steps: 2 }), 'peak', 'sum', 'peak'],
  [progressOf({ steps: 5 }), 'sum', 'sum', undefined],
  [{ steps: { total: 12, best: 4 } }, 'peak', undefined, 'peak'],
  [progressOf({ steps: 10, won: 1 }), undefined, undefined, undefined],
])('with %j the nearest goal is %s, and the locks are %s and %s', ([progress, nearest, ...locks]) => {
  expect(nearestGoal(goals, progress)).toBe(nearest);
  expect(['camel', 'zebra'].map((hero) => findLock(goals, progress, 'hero', hero))).toEqual(locks);
  expect(findLock(goals, progress, 'hero', 'horse')).toBeUndefined();
});

test("only counts within the limits are feats, and by default a lone player's badges are", () => {
  const given = (feats) => featsOf({ feats: () => feats }, {}, 0);
  expect(given({ a: 2, b: 0, c: -1, d: 0.5, e: Number.NaN, f: '1', ['g'.repeat(65)]: 1 })).toEqual({ a: 2 });
  const many = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [n, 1]));
  expect(Object.keys(given(many))).toHaveLength(MAX_FEATS_PER_RUN);
  const ofBadges = (places) =>
    featsOf({ outcome: () => ({ places, badges: ['a'] }), scores: () => places }, {}, 0);
  expect([ofBadges([1]), ofBadges([1, 2])]).toEqual([{ a: 1 }, {}]);
});
