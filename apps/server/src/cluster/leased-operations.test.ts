import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LANES } from '../store/store.ts';
import { BROWSED_AT_ONCE, leasedOperations } from './leased-operations.ts';

test("a crowd's views take turns, each to its end, and look-ups pass them", async () => {
  const held: ((answer: string) => void)[] = [];
  const spies = [
    vi
      .spyOn(LANES.browsing, 'findReplay')
      .mockImplementation(() => new Promise((answer) => held.push(answer))),
    vi.spyOn(LANES.lookups, 'findRun').mockResolvedValue('found'),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const node = leasedOperations(() => undefined);
  const crowd = Promise.all(Array.from({ length: 5 * BROWSED_AT_ONCE }, () => node.findReplay('run')));
  expect(await node.findRun('run')).toBe('found');
  for (let turn = 0; turn < 5; turn++) {
    await nextTurn();
    expect(held).toHaveLength(BROWSED_AT_ONCE);
    for (const answer of held.splice(0)) answer('shown');
  }
  expect(await crowd).toEqual(Array(5 * BROWSED_AT_ONCE).fill('shown'));
});
