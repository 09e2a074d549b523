import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkQueue } from './work-queue.ts';

function timedQueue() {
  let nowMs = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => now.mockRestore());
  const [queue, done] = [new WorkQueue(), []];
  const work = (name: number) => {
    nowMs += 4;
    done.push(name);
  };
  const doneInTurn = () => nextTurn().then(() => done.splice(0));
  return { queue, work, doneInTurn };
}

test('nothing is done before the start, and then jobs keep their order, a few in each turn', async () => {
  const { queue, work, doneInTurn } = timedQueue();
  for (const name of [1, 2, 3, 4, 5]) queue.add(() => work(name));
  expect([await doneInTurn(), queue.isFree]).toEqual([[], false]);
  queue.start();
  expect(queue.isFree).toBe(false);
  expect([await doneInTurn(), await doneInTurn()]).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

test('what follows a wait counts against the turn, however many promises it passes', async () => {
  const { queue, work, doneInTurn } = timedQueue();
  queue.start();
  for (const name of [1, 2, 3, 4])
    queue.wait().then(async () => {
      for (let hop = 0; hop < 20; hop++) await null;
      work(name);
    });
  expect([await doneInTurn(), await doneInTurn()]).toEqual([[1, 2, 3], [4]]);
});

test('work is done on the spot until the turn is used up', async () => {
  const { queue, work, doneInTurn } = timedQueue();
  queue.start();
  for (const name of [1, 2, 3, 4]) if (queue.isFree) work(name);
  expect([await doneInTurn(), queue.isFree]).toEqual([[1, 2, 3], true]);
});

test('a turn in which a connection arrives is cut short', async () => {
  const { queue, work, doneInTurn } = timedQueue();
  const server = new EventEmitter();
  queue.watchConnections(server);
  queue.start();
  for (const name of [1, 2, 3]) queue.add(() => work(name));
  server.emit('connection');
  expect([await doneInTurn(), await doneInTurn()]).toEqual([[1], [2, 3]]);
});

test('other work yields to arriving connections, but not for ever', async () => {
  const { queue, work, doneInTurn } = timedQueue();
  const server = new EventEmitter();
  queue.watchConnections(server);
  let hasResumed = false;
  queue.yield().then(() => {
    hasResumed = true;
  });
  const resumed = [];
  for (const name of [1, 2, 3]) {
    server.emit('connection');
    work(name);
    await doneInTurn();
    resumed.push(hasResumed);
  }
  expect(resumed).toEqual([false, false, true]);
});
