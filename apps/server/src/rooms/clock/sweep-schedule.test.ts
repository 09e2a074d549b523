import { expect, test } from 'vitest';
import { ROOMS_PER_SWEEP, SWEEP_EVERY_MS, SweepSchedule } from './sweep-schedule.ts';

function scheduleOf(count: number) {
  const schedule = new SweepSchedule();
  const rooms = Array.from({ length: count }, (_, number) => ({ id: `room${number}` }));
  for (const room of rooms) schedule.add(room);
  return { schedule, rooms };
}

/** The turns of two seconds. */
function turnsOf(schedule, fromMs = 10_000) {
  const turns = [];
  for (let nowMs = fromMs; nowMs < fromMs + 2000; nowMs += SWEEP_EVERY_MS)
    schedule.visitDue(nowMs + 2, (room, turn) => turn && turns.push({ room, ...turn }));
  return turns;
}

function gather(turns, key: string) {
  const groups = new Map();
  for (const turn of turns) groups.set(turn[key], [...(groups.get(turn[key]) ?? []), turn]);
  return [...groups.values()];
}

test.each([1, 500, 3000, 12_000])(
  'each of %i rooms has a turn every second, and every other is main',
  (count) => {
    const byRoom = gather(turnsOf(scheduleOf(count).schedule), 'room');
    expect(byRoom).toHaveLength(count);
    const patterns = byRoom.map(([a, b, ...more]) =>
      String([b.atMs - a.atMs, a.isMain !== b.isMain, more.length]),
    );
    expect(new Set(patterns)).toEqual(new Set(['1000,true,0']));
  },
);

test('few rooms share few sweeps, and many are spread over all', () => {
  const mainSweeps = (count: number) =>
    gather(
      turnsOf(scheduleOf(count).schedule).filter(({ isMain }) => isMain),
      'atMs',
    ).map(({ length }) => length);
  expect(mainSweeps(1500)).toHaveLength(10);
  expect(Math.max(...mainSweeps(6000))).toBe(ROOMS_PER_SWEEP);
  expect(Math.max(...mainSweeps(15_000))).toBeLessThan((15_000 / 40) * 1.1);
});

test('a room that is removed has no more turns, whichever sweep it had', () => {
  const { schedule, rooms } = scheduleOf(12_000);
  for (const room of rooms.slice(1)) schedule.remove(room);
  expect(turnsOf(schedule).map(({ room }) => room)).toEqual([rooms[0], rooms[0]]);
});

test('after a stall each room gets one turn, not all that it missed', () => {
  const { schedule, rooms } = scheduleOf(9000);
  schedule.visitDue(0, () => {});
  const visited = [];
  schedule.visitDue(7000, (room) => visited.push(room));
  expect([visited.length, new Set(visited).size]).toEqual([rooms.length, rooms.length]);
});
