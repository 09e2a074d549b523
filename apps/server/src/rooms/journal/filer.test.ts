import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Filer } from './filer.ts';
import { RETRY_AFTER_MS } from './flusher.ts';

test('a run that failed once is saved, though others end as fast as they are saved', async () => {
  const saved: string[] = [];
  let nowMs = 0;
  let saves = 0;
  const end = (id: string) =>
    filer.add({ run: { header: { id }, occupants: [] }, saved: () => saved.push(id) });
  async function saveRuns() {
    if (++saves === 1) throw new Error('The disk is full');
    if (saves < 20) end(`later ${saves}`);
  }
  const store = { read: { packReplay: async () => Uint8Array.of(1) }, write: { saveRuns } };
  const filer = new Filer(store, { now: () => nowMs }, { isBehindOn: () => false }, () => {});
  for (const id of ['unlucky', 'next']) {
    end(id);
    filer.workIfReady();
    await nextTurn();
    nowMs += RETRY_AFTER_MS;
  }
  expect([saved.slice(0, 2), saved.length]).toEqual([['next', 'unlucky'], 20]);
});
