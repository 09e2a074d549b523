import { expect, test } from 'vitest';
import type { ItemId } from '../rules/item-ids.ts';
import { type PlayedRun, playRun } from './runs.ts';
import { bossTargets, commonestItem, pickTargets, sharedItems } from './targets.ts';

const played = (run: Partial<PlayedRun>): PlayedRun => ({
  ...{ score: 0, durationMs: 0, won: false, items: [], bossesMet: [], bossesBeaten: [] },
  ...run,
});

test('builds are compared pair by pair, and item by item', () => {
  const builds: ItemId[][] = [
    ['sword', 'egg'],
    ['sword', 'web'],
    ['cat', 'bee'],
  ];
  const runs = builds.map((items) => ({ items }));
  expect([sharedItems(runs), commonestItem(runs)]).toEqual([0.5 / 3, ['sword', 2 / 3]]);
});

test.each([
  [200, true],
  [199, false],
])('good picks that score %i to 100 meet their target: %s', (score, met) => {
  expect(pickTargets(({ picksAtRandom }) => [played({ score: picksAtRandom ? 100 : score })])).toMatchObject([
    { met },
  ]);
});

test('a boss is judged by the runs that meet it, and misses its target if none does', () => {
  const runs = [[], ['rook'], ['rook'], ['rook']].map((bossesBeaten) =>
    played({ bossesMet: ['rook'], bossesBeaten }),
  );
  const [rook, queen] = bossTargets(() => [...runs, played({})]);
  expect([rook?.measured, rook?.met, queen?.met]).toEqual(['25% of 4', true, false]);
});

test('a run with no input ends, and one that retires stops at its victory', () => {
  expect(playRun({ mode: 'campaign', level: 'fast', idleFromMs: 0 }, 1).durationMs).toBeLessThan(60_000);
  const [retired, goneOn] = [{ retires: true as const }, {}].map((kind) =>
    playRun({ mode: 'campaign', level: 'fast', ...kind }, 1),
  );
  expect([retired?.won, goneOn?.won, retired?.bossesBeaten]).toEqual([true, true, ['rook', 'queen', 'king']]);
  expect(retired?.score).toBeLessThan(goneOn?.score ?? 0);
});
