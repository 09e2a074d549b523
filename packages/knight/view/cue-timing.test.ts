import { expect, test } from 'vitest';
import type { Cue, Happening, Seen } from '../rules/cues.ts';
import type { ItemId } from '../rules/item-ids.ts';
import { MAX_WAIT_MS, planCues } from './cue-timing.ts';

const cue = (item: ItemId | null, happening: Happening, showMs = 0): Cue => ({
  ...happening,
  item,
  atMs: 0,
  showMs,
});
const pawnOn = (square: number) => ({ id: square, kind: 'pawn', square }) as Seen;
const fired = (item: ItemId, target: number, showMs = 0): Cue =>
  cue(item, { kind: 'fired', from: null, targets: [target] }, showMs);
const hit = (item: ItemId | null, square: number, showMs = 0): Cue =>
  cue(item, { kind: 'hit', piece: pawnOn(square), damage: 1, strike: false }, showMs);

const plan = (...cues: Cue[]) => planCues(cues, (item) => (item === 'dagger' ? 200 : 0));
const waits = (...cues: Cue[]): number[] => plan(...cues).map(({ waitMs }) => waitMs);

test('a victim waits for the blade, and so does a bonus that rides on it', () => {
  expect(waits(fired('dagger', 5), fired('sword', 5), hit('dagger', 5))).toEqual([0, 200, 200]);
});

test('other squares, other moments and the knight do not wait', () => {
  const hop = cue(null, { kind: 'hop', from: 22, to: 5, motion: 'hop', landsMs: 160 });
  expect(waits(fired('dagger', 5), hit(null, 6), hit(null, 5, 160), hop)).toEqual([0, 0, 0, 0]);
});

test('what follows a Push waits on the square where the pawn ends up', () => {
  const push = cue('glove', { kind: 'push', piece: pawnOn(4), from: 5, toward: [-1, 0], stopped: true });
  expect(waits(fired('dagger', 5), push, fired('brick', 4))).toEqual([0, 200, 200]);
});

test('a long cascade stays in order and close behind the rules', () => {
  const planned = waits(...Array.from({ length: 20 }, () => [fired('dagger', 5), hit('dagger', 5)]).flat());
  expect(planned).toEqual(planned.toSorted((a, b) => a - b));
  expect(planned.at(-1)).toBe(MAX_WAIT_MS);
});

test('firings at one place are ranked, with repeats last', () => {
  const ranks = plan(fired('sword', 5), fired('opal', 5), fired('opal', 6), fired('sword', 5)).map(
    ({ rank }) => rank,
  );
  expect(ranks).toEqual([0, 1, 0, Infinity]);
});

test("a splitter's pawns wait for the blade that splits it", () => {
  const split = cue(null, { kind: 'split', from: 13, targets: [4] });
  const spawn = cue(null, { kind: 'spawn', piece: pawnOn(4) });
  expect(waits(fired('dagger', 13), split, spawn)).toEqual([0, 200, 200]);
});
