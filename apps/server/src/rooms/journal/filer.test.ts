import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Filer, RUNS_PER_SAVE } from './filer.ts';
import { RETRY_AFTER_MS } from './flusher.ts';

/** A filer on a store whose `onSave` may throw, and which takes no write while it `isDown`. */
function startFiler(onSave: (ids: string[]) => unknown = () => {}) {
  const state = { nowMs: 0, isDown: false, saves: 0 };
  const [saved, rejected]: string[][] = [[], []];
  async function probeWrite() {
    if (state.isDown) throw new Error('The disk is full');
  }
  async function saveRuns(runs) {
    await probeWrite();
    state.saves++;
    await onSave(runs.map(({ header }) => header.id));
  }
  const store = {
    read: { packReplay: async () => Uint8Array.of(1) },
    write: { saveRuns, probeWrite, fileShard: probeWrite },
  };
  const filer = new Filer(store, { now: () => state.nowMs }, { isBehindOn: () => false }, () => {});
  const end = (id: string) =>
    filer.add({
      run: { header: { id }, occupants: [] },
      saved: () => saved.push(id),
      rejected: () => rejected.push(id),
    });
  const endMany = (count: number) => Array.from({ length: count }, (_, index) => end(`run ${index}`));
  /** Lets it work until it fails or is done, so many times. */
  async function work(times = 1) {
    for (let time = 0; time < times; time++) {
      filer.workIfReady();
      await nextTurn();
      state.nowMs += RETRY_AFTER_MS;
    }
  }
  return { filer, store, state, saved, rejected, end, endMany, work };
}

function rejectBad(ids: string[]): void {
  if (ids.includes('bad')) throw new Error('A constraint has failed');
}

test('a run that failed once is saved, though others end as fast as they are saved', async () => {
  const { state, saved, end, work } = startFiler(() => {
    if (state.saves === 1) throw new Error('A deadlock');
    if (state.saves < 20) end(`later ${state.saves}`);
  });
  for (const id of ['unlucky', 'next']) {
    end(id);
    await work();
  }
  expect([saved.slice(0, 2), saved.length]).toEqual([['next', 'unlucky'], 20]);
});

test('after a long outage, runs are saved in as few transactions as without one', async () => {
  const { state, saved, rejected, endMany, work } = startFiler();
  state.isDown = true;
  endMany(10 * RUNS_PER_SAVE);
  await work(100);
  state.isDown = false;
  await work();
  expect([saved.length, rejected, state.saves]).toEqual([10 * RUNS_PER_SAVE, [], 10]);
});

test('a run that the store rejects costs the others one pause and a few transactions', async () => {
  const { state, saved, rejected, end, endMany, work } = startFiler(rejectBad);
  state.isDown = true;
  end('bad');
  endMany(10 * RUNS_PER_SAVE);
  await work(100);
  state.isDown = false;
  await work(2);
  expect([saved.length, rejected]).toEqual([10 * RUNS_PER_SAVE, []]);
  await work(10);
  expect(rejected).toEqual(['bad']);
  expect(state.saves).toBeLessThan(30);
});

test('a second batch goes to the store while the first is saved, and no run is in both', async () => {
  const held: { ids: string[]; finish: () => void }[] = [];
  const { saved, endMany, work } = startFiler((ids) => new Promise((finish) => held.push({ ids, finish })));
  endMany(10 * RUNS_PER_SAVE);
  await work(5);
  expect([held.length, new Set(held.flatMap(({ ids }) => ids)).size]).toEqual([2, 2 * RUNS_PER_SAVE]);
  held[0].finish();
  await work(5);
  expect([held.length, saved]).toEqual([3, held[0].ids]);
});

test('a batch that is slow to pack is not overtaken', async () => {
  const { store, saved, end, work } = startFiler();
  const { packReplay } = store.read;
  const finishers: (() => void)[] = [];
  store.read.packReplay = () => new Promise<void>((finish) => finishers.push(finish)).then(packReplay);
  end('first');
  await work();
  store.read.packReplay = packReplay;
  end('second');
  await work();
  for (const finish of finishers) finish();
  await work();
  expect(saved).toEqual(['first', 'second']);
});

test('a run that failed waits for its retry, also while a second batch is at work', async () => {
  const tried: string[] = [];
  const { filer, end } = startFiler(async (ids) => {
    tried.push(...ids);
    rejectBad(ids);
    await nextTurn();
  });
  for (const id of ['bad', 'good']) {
    end(id);
    filer.workIfReady();
  }
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect(tried).toEqual(['bad', 'good']);
});

test('a stop saves in batches too', async () => {
  const { filer, state, saved, endMany } = startFiler();
  endMany(10 * RUNS_PER_SAVE);
  await filer.saveAll();
  expect([saved.length, state.saves]).toEqual([10 * RUNS_PER_SAVE, 10]);
});

test('a stop saves all but a run that the store rejects, and fails', async () => {
  const { filer, saved, end, endMany } = startFiler(rejectBad);
  end('bad');
  endMany(100);
  await expect(filer.saveAll()).rejects.toThrow('A constraint has failed');
  expect(saved).toHaveLength(100);
});
